//! A TCP proxy in front of the database, which cuts a connection at its next COMMIT.

use std::io::{self, Read, Write};
use std::net::{Shutdown, TcpListener, TcpStream};
use std::sync::{Arc, Mutex};
use std::thread;
use std::time::Duration;

use super::World;

/// The whole message: a simple query, its length, and its text.
const COMMIT: &[u8] = b"Q\0\0\0\x0bCOMMIT\0";

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Cut {
    /// The database gets the writes, and no COMMIT.
    Before,
    /// The database commits, and the node never hears of it.
    After,
    /// The COMMIT arrives only after the node has given up, and loaded the world without it.
    Late,
}

pub struct Relay {
    /// The same world, through the relay.
    pub world: World,
    next_cut: Arc<Mutex<Option<Cut>>>,
}

impl Relay {
    pub fn to(world: &World) -> Self {
        let database = world.url.split(['@', '/']).nth(3).expect("a URL with a user").to_owned();
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        let url = world.url.replace(&database, &listener.local_addr().unwrap().to_string());
        let next_cut = Arc::new(Mutex::new(None));
        let relay = Self {
            world: world.via(&url).with_parameter("sslmode=disable"),
            next_cut: next_cut.clone(),
        };
        thread::spawn(move || {
            for node in listener.incoming().flatten() {
                let (database, next_cut) =
                    (TcpStream::connect(&database).unwrap(), next_cut.clone());
                thread::spawn(move || {
                    _ = carry(&node, &database, &next_cut);
                    _ = database.shutdown(Shutdown::Write);
                });
            }
        });
        relay
    }

    pub fn cut(&self, cut: Cut) {
        *self.next_cut.lock().unwrap() = Some(cut);
    }

    pub fn has_cut(&self) -> bool {
        self.next_cut.lock().unwrap().is_none()
    }
}

fn carry(
    mut node: &TcpStream,
    mut database: &TcpStream,
    next_cut: &Mutex<Option<Cut>>,
) -> io::Result<()> {
    node.set_nodelay(true).and(database.set_nodelay(true))?;
    let (mut answers, mut to_node) = (database.try_clone()?, node.try_clone()?);
    thread::spawn(move || {
        _ = io::copy(&mut answers, &mut to_node);
        _ = to_node.shutdown(Shutdown::Both);
        // The database must be able to finish, with nobody listening.
        io::copy(&mut answers, &mut io::sink())
    });
    let mut buffer = vec![0; 1 << 20];
    loop {
        let length = node.read(&mut buffer)?;
        let sent = &buffer[..length];
        if sent.is_empty() {
            return Ok(());
        }
        let Some(cut) = next_cut.lock().unwrap().take_if(|_| sent.ends_with(COMMIT)) else {
            database.write_all(sent)?;
            continue;
        };
        node.shutdown(Shutdown::Both)?;
        database.write_all(&sent[..length - COMMIT.len()])?;
        match cut {
            Cut::Before => return Ok(()),
            Cut::After => {}
            Cut::Late => thread::sleep(Duration::from_millis(500)),
        }
        return database.write_all(COMMIT);
    }
}
