//! The schemas of a home world's listed worlds: naming, creating, claiming and removing them.

use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;

use tokio_postgres::types::Type;

use super::connection::Database;
use super::pool::{ConnectionPool, PooledConnection};
use super::schema;
use crate::store::backends::claim::Claim;
use crate::store::backends::connection::Connection;
use crate::store::error::Result;
use crate::store::formats::read::read_head;
use crate::store::world_name::WorldName;
use crate::world::Id;

const HEADS_IN_A_QUERY: usize = 200;

pub struct Catalog {
    pool: Arc<ConnectionPool>,
    home: WorldName,
    /// A copy of another home world of the database has the same list, and so needs other schemas.
    is_copy: AtomicBool,
}

/// A world's schema, as the catalog has it.
struct Schema {
    /// What follows `tiltyard_`.
    name: String,
    claim: Option<Claim>,
    is_copy: bool,
}

impl Schema {
    /// The schema's name, if it may be a home world whose listed worlds use their plain names.
    fn as_original(&self) -> Option<WorldName> {
        self.name.parse().ok().filter(|_| self.claim.is_none() && !self.is_copy)
    }
}

impl Catalog {
    pub fn new(url: &str, home: &WorldName) -> Result<Self> {
        let pool = Arc::new(ConnectionPool::new(Database::new(url, home)?));
        let catalog = Self { pool, home: home.clone(), is_copy: false.into() };
        catalog.is_copy.store(catalog.finds_home_a_copy()?, Relaxed);
        // A server with no listed worlds keeps no connection for them.
        catalog.pool.close_idle();
        Ok(catalog)
    }

    fn finds_home_a_copy(&self) -> Result<bool> {
        let (schemas, default) = (self.schemas()?, WorldName::default());
        if schemas.iter().any(|it| it.is_copy && it.name == self.home.as_str()) {
            return Ok(true);
        }
        // Earlier releases did not mark a copy, so the default world is taken for the original.
        if self.home == default
            || !schemas.iter().any(|it| it.as_original() == Some(default.clone()))
        {
            return Ok(false);
        }
        let ids = self.world_ids(&[default, self.home.clone()]);
        Ok(ids[0].is_some() && ids[0] == ids[1])
    }

    /// Marks the home world as a copy, if another schema of the database holds `world_id`.
    pub fn separate_from_original(&self, world_id: Id) -> Result<()> {
        let schemas = self.schemas()?;
        let has_own_world = |it: &Schema| {
            let home = it.claim.as_ref().and_then(|claim| claim.home.as_ref());
            home == Some(&self.home) && !it.name.contains('.')
        };
        // Listed worlds already use their plain names for this home. So it is the original, which
        // was dropped to be imported again.
        if schemas.iter().any(has_own_world) {
            return Ok(());
        }
        let originals = Vec::from_iter(schemas.iter().filter_map(Schema::as_original));
        if self.world_ids(&originals).contains(&Some(world_id)) {
            self.execute(&schema::mark_as_copy(&schema::of(&self.home)))?;
            self.is_copy.store(true, Relaxed);
        }
        Ok(())
    }

    pub fn home(&self) -> &WorldName {
        &self.home
    }

    pub fn is_another_home(&self, home: &WorldName) -> Result<bool> {
        Ok(*home != self.home && self.has_schema(home)?)
    }

    /// The name of a listed world's schema, after `tiltyard_`.
    pub fn stored_name(&self, world: &WorldName) -> WorldName {
        match self.is_copy.load(Relaxed) || *world == self.home {
            true => world.within(&self.home),
            false => world.clone(),
        }
    }

    fn schema_of(&self, world: &WorldName) -> String {
        schema::of(&self.stored_name(world))
    }

    /// A connection to a listed world's schema.
    pub fn connection(&self, world: &WorldName) -> Box<dyn Connection> {
        Box::new(PooledConnection::new(self.pool.clone(), self.schema_of(world)))
    }

    pub fn holds(&self, world: &WorldName) -> Result<bool> {
        self.has_schema(&self.stored_name(world))
    }

    fn has_schema(&self, name: &WorldName) -> Result<bool> {
        let schema = schema::of(name);
        self.pool.run(async |session| {
            let sql = "SELECT WHERE to_regnamespace($1) IS NOT NULL";
            Ok(!session.client.query_typed(sql, &[(&schema, Type::TEXT)]).await?.is_empty())
        })
    }

    pub fn create(&self, world: &WorldName, listing: Option<Id>) -> Result<()> {
        if self.is_copy.load(Relaxed) {
            self.execute(&schema::mark_as_copy(&schema::of(&self.home)))?;
        }
        let schema = self.schema_of(world);
        let claim = listing.map(|listing| schema::claim_if_free(&schema, listing, &self.home));
        self.execute(&format!("{}; {}", schema::create(&schema), claim.unwrap_or_default()))
    }

    pub fn remove(&self, world: &WorldName, listing: Id) -> Result<()> {
        self.execute(&schema::remove(&self.schema_of(world), listing))
    }

    pub fn claim(&self, world: &WorldName, listing: Id) -> Result<()> {
        self.execute(&schema::claim(&self.schema_of(world), listing, &self.home))
    }

    pub fn claim_on(&self, world: &WorldName) -> Result<Option<Claim>> {
        let sql = format!("SELECT {}", schema::comment_of(&self.schema_of(world)));
        self.pool.run(async |session| {
            let row = session.client.query_typed_one(&sql, &[]).await?;
            Ok(schema::parse_claim(row.try_get(0)?))
        })
    }

    /// The worlds whose schemas were made for this home world.
    pub fn claimed(&self) -> Result<Vec<WorldName>> {
        let schemas = self.schemas()?;
        // A claim from an earlier release names no home world, so it is ours only if there is no
        // other.
        let is_alone = schemas.iter().filter_map(Schema::as_original).eq([self.home.clone()]);
        let ours = |schema: Schema| {
            let world: WorldName = schema.name.rsplit('.').next()?.parse().ok()?;
            let is_ours = schema.claim?.home.map_or(is_alone, |home| home == self.home);
            (is_ours && self.stored_name(&world).as_str() == schema.name).then_some(world)
        };
        Ok(schemas.into_iter().filter_map(ours).collect())
    }

    fn schemas(&self) -> Result<Vec<Schema>> {
        self.pool.run(async |session| {
            let rows = session.client.query_typed(&schema::all(), &[]).await?;
            let read = |row: &tokio_postgres::Row| {
                let claim = schema::parse_claim(row.try_get(1)?);
                Ok(Schema { name: row.try_get(0)?, claim, is_copy: row.try_get(2)? })
            };
            rows.iter().map(read).collect()
        })
    }

    fn world_ids(&self, stored: &[WorldName]) -> Vec<Option<Id>> {
        let id = |(format, data)| Some(Id::from_uuid(read_head(format, data).ok()??.world_id()));
        self.stored_heads(stored).into_iter().map(|head| head.and_then(id)).collect()
    }

    fn execute(&self, sql: &str) -> Result<()> {
        self.pool.run(async |session| session.client.batch_execute(sql).await)
    }

    /// Each world's format and head, in few queries. A head that cannot be read is `None`.
    pub fn heads(&self, worlds: &[WorldName]) -> Vec<Option<(u32, Vec<u8>)>> {
        self.stored_heads(&Vec::from_iter(worlds.iter().map(|world| self.stored_name(world))))
    }

    fn stored_heads(&self, worlds: &[WorldName]) -> Vec<Option<(u32, Vec<u8>)>> {
        worlds.chunks(HEADS_IN_A_QUERY).flat_map(|some| self.heads_at_once(some)).collect()
    }

    fn heads_at_once(&self, worlds: &[WorldName]) -> Vec<Option<(u32, Vec<u8>)>> {
        let read = self.pool.run(async |session| {
            let mut heads = vec![None; worlds.len()];
            let rows = match session.client.query_typed(&schema::heads(worlds), &[]).await {
                Err(error) if error.as_db_error().is_some() => return Ok(None),
                rows => rows?,
            };
            for row in rows {
                let head = (row.try_get::<_, i32>(1)? as u32, row.try_get(2)?);
                heads[row.try_get::<_, i32>(0)? as usize] = Some(head);
            }
            Ok(Some(heads))
        });
        match read {
            Ok(Some(heads)) => heads,
            // One broken schema fails the whole query, so bisect to find it.
            Ok(None) if worlds.len() > 1 => {
                let halves = worlds.chunks(worlds.len().div_ceil(2));
                halves.flat_map(|half| self.heads_at_once(half)).collect()
            }
            _ => vec![None; worlds.len()],
        }
    }
}
