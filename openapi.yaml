openapi: 3.1.0
info:
  title: Tiltyard
  version: 0.2.0
  description: |-
    A combat world. Fighters with secret skill levels challenge each other for wealth, and creatures level up and evolve. The server is the referee, and never returns a skill level.

    Reading is public. `Authorization: Bearer TOKEN` names a player or the admin; with none, the caller is a guest. A body is read as JSON whatever its Content-Type, and names of skills and kinds ignore case, spaces, hyphens and underscores. Every error is a problem document with a stable `code`.

    A server may hold more worlds than this one. Each has all these routes, but for `/worlds`, under `/worlds/{name}`.

    Fields, filters, routes, event types, error codes and enum values may be added: clients must tolerate that.
  license:
    name: MIT
    identifier: MIT
servers:
- url: /
security:
- {}
- token: []
tags:
- name: players
- name: people
- name: fighters
- name: challenges
- name: creatures
- name: teams
- name: battles
- name: items
- name: opponents
- name: tournaments
- name: events
- name: world
- name: worlds
paths:
  /players:
    post:
      tags:
      - players
      operationId: createPlayer
      summary: Sign up
      description: Creates a player and their first token. Where access is `invite`, only the admin may.
      parameters:
      - $ref: '#/components/parameters/ActAs'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewPlayer'
            example:
              name: ada
      responses:
        '201':
          description: Created
          headers:
            World-Seq:
              $ref: '#/components/headers/World-Seq'
            World-Id:
              $ref: '#/components/headers/World-Id'
            World-Epoch:
              $ref: '#/components/headers/World-Epoch'
            Location:
              $ref: '#/components/headers/Location'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PlayerWithToken'
              example:
                player:
                  id: 22cb1b9f-da55-45c9-b3c9-f9ddd54e3ea8
                  name: ada
                  suspended: false
                  created_at: '2026-01-01T12:00:00.000Z'
                  metadata: {}
                  app_metadata: {}
                token: tilt_xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx
        '400':
          description: '`malformed_json`, `invalid_query`, `invalid_header`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: '`unauthorized`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: '`forbidden`, `suspended`, `world_closed`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '408':
          description: '`request_timeout`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: '`limit_reached`, `duplicate_player`, `duplicate_external_id`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: '`body_too_large`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: '`invalid_field`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
    get:
      tags:
      - players
      operationId: listPlayers
      summary: List players
      description: Those who signed up, oldest first.
      parameters:
      - name: name
        in: query
        required: false
        schema:
          type: string
      - name: name_prefix
        in: query
        required: false
        schema:
          type: string
        description: Lists by name, unless `order` is given.
      - name: search
        in: query
        required: false
        schema:
          type: string
        description: Words to find anywhere in the name, whatever their case and accents.
      - name: external_id
        in: query
        required: false
        schema:
          type: string
          minLength: 1
          maxLength: 200
        description: For the admin.
      - name: suspended
        in: query
        required: false
        schema:
          type: boolean
      - name: order
        in: query
        required: false
        schema:
          type: string
          enum:
          - oldest
          - newest
        description: '`oldest` first if left out.'
      - name: limit
        in: query
        required: false
        schema:
          type: integer
          minimum: 1
          maximum: 500
          default: 50
      - name: cursor
        in: query
        required: false
        schema:
          type: string
      responses:
        '200':
          description: OK
          headers:
            World-Seq:
              $ref: '#/components/headers/World-Seq'
            World-Id:
              $ref: '#/components/headers/World-Id'
            World-Epoch:
              $ref: '#/components/headers/World-Epoch'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PlayerPage'
              example:
                items:
                - id: 22cb1b9f-da55-45c9-b3c9-f9ddd54e3ea8
                  name: ada
                  suspended: false
                  created_at: '2026-01-01T12:00:00.000Z'
                  metadata: {}
                  app_metadata: {}
                next: null
        '400':
          description: '`invalid_query`, `invalid_header`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: '`unauthorized`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: '`forbidden`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
  /players/{id}:
    get:
      tags:
      - players
      operationId: getPlayer
      summary: Get a player
      description: '`/players/me` is the caller.'
      parameters:
      - name: id
        in: path
        required: true
        schema:
          anyOf:
          - type: string
            format: uuid
          - type: string
            enum:
            - me
      - $ref: '#/components/parameters/ActAs'
      responses:
        '200':
          description: OK
          headers:
            World-Seq:
              $ref: '#/components/headers/World-Seq'
            World-Id:
              $ref: '#/components/headers/World-Id'
            World-Epoch:
              $ref: '#/components/headers/World-Epoch'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Player'
              example:
                id: 22cb1b9f-da55-45c9-b3c9-f9ddd54e3ea8
                name: ada
                suspended: false
                created_at: '2026-01-01T12:00:00.000Z'
                metadata: {}
                app_metadata: {}
        '400':
          description: '`invalid_query`, `invalid_header`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: '`unauthorized`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: '`forbidden`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: '`not_found`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
    patch:
      tags:
      - players
      operationId: editPlayer
      summary: Change a player
      description: A player may change their name and metadata. The admin may also suspend them, and set their external id.
      parameters:
      - name: id
        in: path
        required: true
        schema:
          anyOf:
          - type: string
            format: uuid
          - type: string
            enum:
            - me
      - $ref: '#/components/parameters/IdempotencyKey'
      - $ref: '#/components/parameters/ActAs'
      requestBody:
        required: false
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/PlayerChanges'
            example:
              name: Ada L
      responses:
        '200':
          description: OK
          headers:
            World-Seq:
              $ref: '#/components/headers/World-Seq'
            World-Id:
              $ref: '#/components/headers/World-Id'
            World-Epoch:
              $ref: '#/components/headers/World-Epoch'
            Idempotent-Replayed:
              $ref: '#/components/headers/Idempotent-Replayed'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PlayerAnswer'
              example:
                player:
                  id: 22cb1b9f-da55-45c9-b3c9-f9ddd54e3ea8
                  name: Ada L
                  suspended: false
                  created_at: '2026-01-01T12:00:00.000Z'
                  metadata: {}
                  app_metadata: {}
                summary: Ada L has a new name or new settings.
        '400':
          description: '`malformed_json`, `invalid_query`, `invalid_header`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: '`unauthorized`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: '`forbidden`, `suspended`, `world_closed`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: '`not_found`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '408':
          description: '`request_timeout`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: '`limit_reached`, `duplicate_player`, `duplicate_external_id`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: '`body_too_large`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: '`invalid_field`, `idempotency_key_reused`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
    delete:
      tags:
      - players
      operationId: deletePlayer
      summary: Delete a player
      description: Deletes all that they own too. Where that is hundreds of things, their events follow just after the answer.
      parameters:
      - name: id
        in: path
        required: true
        schema:
          anyOf:
          - type: string
            format: uuid
          - type: string
            enum:
            - me
      - $ref: '#/components/parameters/IdempotencyKey'
      - $ref: '#/components/parameters/ActAs'
      responses:
        '204':
          description: No Content
          headers:
            World-Seq:
              $ref: '#/components/headers/World-Seq'
            World-Id:
              $ref: '#/components/headers/World-Id'
            World-Epoch:
              $ref: '#/components/headers/World-Epoch'
            Idempotent-Replayed:
              $ref: '#/components/headers/Idempotent-Replayed'
        '400':
          description: '`malformed_json`, `invalid_query`, `invalid_header`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: '`unauthorized`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: '`forbidden`, `suspended`, `world_closed`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: '`not_found`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '408':
          description: '`request_timeout`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: '`body_too_large`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: '`invalid_field`, `idempotency_key_reused`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
  /players/{id}/tokens:
    post:
      tags:
      - players
      operationId: createToken
      summary: Issue another token
      description: One more, such as for a script. A player has 10 at most, not counting their devices'.
      parameters:
      - name: id
        in: path
        required: true
        schema:
          anyOf:
          - type: string
            format: uuid
          - type: string
            enum:
            - me
      - $ref: '#/components/parameters/ActAs'
      requestBody:
        required: false
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewToken'
            example:
              label: phone
      responses:
        '201':
          description: Created
          headers:
            World-Seq:
              $ref: '#/components/headers/World-Seq'
            World-Id:
              $ref: '#/components/headers/World-Id'
            World-Epoch:
              $ref: '#/components/headers/World-Epoch'
            Location:
              $ref: '#/components/headers/Location'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PlayerWithToken'
              example:
                player:
                  id: 22cb1b9f-da55-45c9-b3c9-f9ddd54e3ea8
                  name: ada
                  suspended: false
                  created_at: '2026-01-01T12:00:00.000Z'
                  metadata: {}
                  app_metadata: {}
                token: tilt_xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx
        '400':
          description: '`malformed_json`, `invalid_query`, `invalid_header`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: '`unauthorized`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: '`forbidden`, `suspended`, `world_closed`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: '`not_found`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '408':
          description: '`request_timeout`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: '`limit_reached`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: '`body_too_large`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: '`invalid_field`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
    get:
      tags:
      - players
      operationId: listTokens
      summary: List a player's tokens
      description: For that player and the admin. Oldest first, on one page.
      parameters:
      - name: id
        in: path
        required: true
        schema:
          anyOf:
          - type: string
            format: uuid
          - type: string
            enum:
            - me
      - $ref: '#/components/parameters/ActAs'
      responses:
        '200':
          description: OK
          headers:
            World-Seq:
              $ref: '#/components/headers/World-Seq'
            World-Id:
              $ref: '#/components/headers/World-Id'
            World-Epoch:
              $ref: '#/components/headers/World-Epoch'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/TokenPage'
              example:
                items:
                - id: 5df6e0e2-7613-49d3-8a82-75058e299fcc
                  kind: plain
                  label: null
                  created_at: '2026-01-01T12:00:00.000Z'
                  current: false
                next: null
        '400':
          description: '`invalid_query`, `invalid_header`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: '`unauthorized`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: '`forbidden`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: '`not_found`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
    delete:
      tags:
      - players
      operationId: revokeTokens
      summary: Revoke tokens
      description: Revokes all of the player's tokens but the one on this request, recovery links too.
      parameters:
      - name: id
        in: path
        required: true
        schema:
          anyOf:
          - type: string
            format: uuid
          - type: string
            enum:
            - me
      - $ref: '#/components/parameters/IdempotencyKey'
      - $ref: '#/components/parameters/ActAs'
      responses:
        '204':
          description: No Content
          headers:
            World-Seq:
              $ref: '#/components/headers/World-Seq'
            World-Id:
              $ref: '#/components/headers/World-Id'
            World-Epoch:
              $ref: '#/components/headers/World-Epoch'
            Idempotent-Replayed:
              $ref: '#/components/headers/Idempotent-Replayed'
        '400':
          description: '`malformed_json`, `invalid_query`, `invalid_header`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: '`unauthorized`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: '`forbidden`, `suspended`, `world_closed`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: '`not_found`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '408':
          description: '`request_timeout`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: '`body_too_large`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: '`invalid_field`, `idempotency_key_reused`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
  /players/{id}/tokens/{token_id}:
    delete:
      tags:
      - players
      operationId: revokeToken
      summary: Revoke one token
      description: Any of the player's, the one on this request too.
      parameters:
      - name: id
        in: path
        required: true
        schema:
          anyOf:
          - type: string
            format: uuid
          - type: string
            enum:
            - me
      - name: token_id
        in: path
        required: true
        schema:
          type: string
          format: uuid
      - $ref: '#/components/parameters/IdempotencyKey'
      - $ref: '#/components/parameters/ActAs'
      responses:
        '204':
          description: No Content
          headers:
            World-Seq:
              $ref: '#/components/headers/World-Seq'
            World-Id:
              $ref: '#/components/headers/World-Id'
            World-Epoch:
              $ref: '#/components/headers/World-Epoch'
            Idempotent-Replayed:
              $ref: '#/components/headers/Idempotent-Replayed'
        '400':
          description: '`malformed_json`, `invalid_query`, `invalid_header`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: '`unauthorized`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: '`forbidden`, `suspended`, `world_closed`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: '`not_found`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '408':
          description: '`request_timeout`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: '`body_too_large`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: '`invalid_field`, `idempotency_key_reused`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
  /players/{id}/devices:
    post:
      tags:
      - players
      operationId: createDevice
      summary: Sign a device in
      description: Issues a token of the kind `device`. A plain token on this request is listed as a `link` from then on. It works in a closed world and for a suspended player. An 11th device revokes the oldest.
      parameters:
      - name: id
        in: path
        required: true
        schema:
          anyOf:
          - type: string
            format: uuid
          - type: string
            enum:
            - me
      - $ref: '#/components/parameters/ActAs'
      requestBody:
        required: false
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewDevice'
            example:
              label: phone
      responses:
        '201':
          description: Created
          headers:
            World-Seq:
              $ref: '#/components/headers/World-Seq'
            World-Id:
              $ref: '#/components/headers/World-Id'
            World-Epoch:
              $ref: '#/components/headers/World-Epoch'
            Location:
              $ref: '#/components/headers/Location'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PlayerWithToken'
              example:
                player:
                  id: 22cb1b9f-da55-45c9-b3c9-f9ddd54e3ea8
                  name: ada
                  suspended: false
                  created_at: '2026-01-01T12:00:00.000Z'
                  metadata: {}
                  app_metadata: {}
                token: tilt_xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx
        '400':
          description: '`malformed_json`, `invalid_query`, `invalid_header`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: '`unauthorized`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: '`forbidden`, `suspended`, `world_closed`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: '`not_found`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '408':
          description: '`request_timeout`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: '`body_too_large`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: '`invalid_field`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
  /players/{id}/recovery-link:
    post:
      tags:
      - players
      operationId: replaceRecoveryLink
      summary: Replace the recovery link
      description: Issues a token of the kind `link`, and revokes every earlier one, even if it is on this request. It works in a closed world.
      parameters:
      - name: id
        in: path
        required: true
        schema:
          anyOf:
          - type: string
            format: uuid
          - type: string
            enum:
            - me
      - $ref: '#/components/parameters/ActAs'
      requestBody:
        required: false
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewRecoveryLink'
            example:
              revoke_others: true
      responses:
        '201':
          description: Created
          headers:
            World-Seq:
              $ref: '#/components/headers/World-Seq'
            World-Id:
              $ref: '#/components/headers/World-Id'
            World-Epoch:
              $ref: '#/components/headers/World-Epoch'
            Location:
              $ref: '#/components/headers/Location'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PlayerWithToken'
              example:
                player:
                  id: 22cb1b9f-da55-45c9-b3c9-f9ddd54e3ea8
                  name: ada
                  suspended: false
                  created_at: '2026-01-01T12:00:00.000Z'
                  metadata: {}
                  app_metadata: {}
                token: tilt_xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx
        '400':
          description: '`malformed_json`, `invalid_query`, `invalid_header`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: '`unauthorized`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: '`forbidden`, `suspended`, `world_closed`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: '`not_found`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '408':
          description: '`request_timeout`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: '`limit_reached`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: '`body_too_large`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: '`invalid_field`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
  /players/import:
    post:
      tags:
      - players
      operationId: importPlayers
      summary: Create players from a class list
      description: For the admin. The body is CSV in UTF-8, or cells pasted from a spreadsheet, with 1,000 rows at most. A row that is refused does not stop the others, and a second run adds only the new rows.
      parameters:
      - name: name
        in: query
        required: false
        schema:
          type: string
          minLength: 1
          maxLength: 200
        description: The column of the public name, by header or by number from 1. Several, with commas between them, are joined by a space. It may be left out if the list has one column.
      - name: external_id
        in: query
        required: false
        schema:
          type: string
          minLength: 1
          maxLength: 200
        description: The column of the external id. If it is left out, the name is used.
      - name: header
        in: query
        required: false
        schema:
          type: boolean
        description: Whether the first row is a header. Choosing a column by its header implies one, and skips the rows above it.
      - name: reissue
        in: query
        required: false
        schema:
          type: boolean
        description: Gives each existing player one more token.
      - name: dry_run
        in: query
        required: false
        schema:
          type: boolean
        description: Changes nothing, and shows what would happen.
      - $ref: '#/components/parameters/ActAs'
      requestBody:
        required: true
        content:
          text/csv:
            schema:
              type: string
            example: Tam Miller
      responses:
        '200':
          description: OK
          headers:
            World-Seq:
              $ref: '#/components/headers/World-Seq'
            World-Id:
              $ref: '#/components/headers/World-Id'
            World-Epoch:
              $ref: '#/components/headers/World-Epoch'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Import'
              example:
                columns:
                - Tam Miller
                items:
                - line: 1
                  name: Tam Miller
                  external_id: Tam Miller
                  status: created
                  player:
                    id: f7937faf-1e77-4e93-b76b-a6a46bf59831
                    name: Tam Miller
                    suspended: false
                    external_id: Tam Miller
                    created_at: '2026-01-01T12:00:00.000Z'
                    metadata: {}
                    app_metadata: {}
                  token: tilt_AAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA
                  detail: null
        '400':
          description: '`invalid_query`, `invalid_header`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: '`unauthorized`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: '`forbidden`, `suspended`, `world_closed`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '408':
          description: '`request_timeout`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: '`body_too_large`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: '`invalid_field`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
  /people:
    post:
      tags:
      - people
      operationId: createPerson
      summary: Create a person
      description: Name plus age identifies a person, fighters included.
      parameters:
      - $ref: '#/components/parameters/IdempotencyKey'
      - $ref: '#/components/parameters/ActAs'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewPerson'
            example:
              name: Gareth
              age: 24
              wealth: 100
      responses:
        '201':
          description: Created
          headers:
            World-Seq:
              $ref: '#/components/headers/World-Seq'
            World-Id:
              $ref: '#/components/headers/World-Id'
            World-Epoch:
              $ref: '#/components/headers/World-Epoch'
            Location:
              $ref: '#/components/headers/Location'
            Idempotent-Replayed:
              $ref: '#/components/headers/Idempotent-Replayed'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Person'
              example:
                id: 1f69276c-aabd-493a-9a2d-c8cb91698de9
                name: Gareth
                age: 24
                adult: true
                wealth: 100
                owner:
                  id: 22cb1b9f-da55-45c9-b3c9-f9ddd54e3ea8
                  name: ada
                summary: Gareth, aged 24, has wealth 100.
                created_at: '2026-01-01T12:00:00.000Z'
                metadata: {}
                app_metadata: {}
        '400':
          description: '`malformed_json`, `invalid_query`, `invalid_header`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: '`unauthorized`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: '`forbidden`, `suspended`, `world_closed`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '408':
          description: '`request_timeout`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: '`limit_reached`, `duplicate_person`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: '`body_too_large`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: '`invalid_field`, `unknown_reference`, `over_budget`, `idempotency_key_reused`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
    get:
      tags:
      - people
      operationId: listPeople
      summary: List people
      description: Oldest first. Fighters are people too.
      parameters:
      - name: name
        in: query
        required: false
        schema:
          type: string
      - name: age
        in: query
        required: false
        schema:
          type: integer
          minimum: 0
          maximum: 10000
      - name: owner
        in: query
        required: false
        schema:
          type: string
          format: uuid
      - name: limit
        in: query
        required: false
        schema:
          type: integer
          minimum: 1
          maximum: 500
          default: 50
      - name: cursor
        in: query
        required: false
        schema:
          type: string
      responses:
        '200':
          description: OK
          headers:
            World-Seq:
              $ref: '#/components/headers/World-Seq'
            World-Id:
              $ref: '#/components/headers/World-Id'
            World-Epoch:
              $ref: '#/components/headers/World-Epoch'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PersonPage'
              example:
                items:
                - id: 1f69276c-aabd-493a-9a2d-c8cb91698de9
                  name: Gareth
                  age: 24
                  adult: true
                  wealth: 100
                  owner:
                    id: 22cb1b9f-da55-45c9-b3c9-f9ddd54e3ea8
                    name: ada
                  summary: Gareth, aged 24, has wealth 100.
                  created_at: '2026-01-01T12:00:00.000Z'
                  metadata: {}
                  app_metadata: {}
                next: null
        '400':
          description: '`invalid_query`, `invalid_header`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: '`unauthorized`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: '`forbidden`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
  /people/{id}:
    get:
      tags:
      - people
      operationId: getPerson
      summary: Get a person
      description: A fighter's id gives the person who it is.
      parameters:
      - name: id
        in: path
        required: true
        schema:
          type: string
          format: uuid
      responses:
        '200':
          description: OK
          headers:
            World-Seq:
              $ref: '#/components/headers/World-Seq'
            World-Id:
              $ref: '#/components/headers/World-Id'
            World-Epoch:
              $ref: '#/components/headers/World-Epoch'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Person'
              example:
                id: 1f69276c-aabd-493a-9a2d-c8cb91698de9
                name: Gareth
                age: 24
                adult: true
                wealth: 100
                owner:
                  id: 22cb1b9f-da55-45c9-b3c9-f9ddd54e3ea8
                  name: ada
                summary: Gareth, aged 24, has wealth 100.
                created_at: '2026-01-01T12:00:00.000Z'
                metadata: {}
                app_metadata: {}
        '400':
          description: '`invalid_query`, `invalid_header`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: '`unauthorized`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: '`forbidden`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: '`not_found`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
    patch:
      tags:
      - people
      operationId: editPerson
      summary: Change a person
      description: A new name obeys the rules of a first one. History keeps the name of its time.
      parameters:
      - name: id
        in: path
        required: true
        schema:
          type: string
          format: uuid
      - $ref: '#/components/parameters/IdempotencyKey'
      - $ref: '#/components/parameters/ActAs'
      requestBody:
        required: false
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/PersonChanges'
            example:
              name: Morgan
      responses:
        '200':
          description: OK
          headers:
            World-Seq:
              $ref: '#/components/headers/World-Seq'
            World-Id:
              $ref: '#/components/headers/World-Id'
            World-Epoch:
              $ref: '#/components/headers/World-Epoch'
            Idempotent-Replayed:
              $ref: '#/components/headers/Idempotent-Replayed'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PersonAnswer'
              example:
                person:
                  id: 43e76bcb-f8a1-4d1c-9cea-df4ea4e15a51
                  name: Morgan
                  age: 30
                  adult: true
                  wealth: 200
                  owner:
                    id: 22cb1b9f-da55-45c9-b3c9-f9ddd54e3ea8
                    name: Ada L
                  summary: Morgan, aged 30, has wealth 200.
                  created_at: '2026-01-01T12:00:00.000Z'
                  metadata: {}
                  app_metadata: {}
                summary: Morgan has a new name or new settings.
        '400':
          description: '`malformed_json`, `invalid_query`, `invalid_header`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: '`unauthorized`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: '`forbidden`, `suspended`, `world_closed`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: '`not_found`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '408':
          description: '`request_timeout`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: '`limit_reached`, `duplicate_person`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: '`body_too_large`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: '`invalid_field`, `idempotency_key_reused`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
    delete:
      tags:
      - people
      operationId: deletePerson
      summary: Delete a person
      description: A fighter's pending requests and battles are cancelled. History keeps its refs.
      parameters:
      - name: id
        in: path
        required: true
        schema:
          type: string
          format: uuid
      - $ref: '#/components/parameters/IdempotencyKey'
      - $ref: '#/components/parameters/ActAs'
      responses:
        '204':
          description: No Content
          headers:
            World-Seq:
              $ref: '#/components/headers/World-Seq'
            World-Id:
              $ref: '#/components/headers/World-Id'
            World-Epoch:
              $ref: '#/components/headers/World-Epoch'
            Idempotent-Replayed:
              $ref: '#/components/headers/Idempotent-Replayed'
        '400':
          description: '`malformed_json`, `invalid_query`, `invalid_header`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: '`unauthorized`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: '`forbidden`, `suspended`, `world_closed`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: '`not_found`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '408':
          description: '`request_timeout`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: '`body_too_large`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: '`invalid_field`, `idempotency_key_reused`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
  /people/{id}/enlist:
    post:
      tags:
      - people
      operationId: enlist
      summary: Enlist as a fighter
      description: An adult with wealth becomes a fighter, once, and keeps the same id.
      parameters:
      - name: id
        in: path
        required: true
        schema:
          type: string
          format: uuid
      - $ref: '#/components/parameters/IdempotencyKey'
      - $ref: '#/components/parameters/ActAs'
      requestBody:
        required: false
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/Enlistment'
            example:
              kind: knight_errant
              skills:
                spear: 5
      responses:
        '200':
          description: OK
          headers:
            World-Seq:
              $ref: '#/components/headers/World-Seq'
            World-Id:
              $ref: '#/components/headers/World-Id'
            World-Epoch:
              $ref: '#/components/headers/World-Epoch'
            Idempotent-Replayed:
              $ref: '#/components/headers/Idempotent-Replayed'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/FighterAnswer'
              example:
                fighter:
                  id: 1f69276c-aabd-493a-9a2d-c8cb91698de9
                  name: Gareth
                  age: 24
                  adult: true
                  wealth: 100
                  owner:
                    id: 22cb1b9f-da55-45c9-b3c9-f9ddd54e3ea8
                    name: ada
                  spendable: 0
                  kind: knight_errant
                  description: Fighter is a Knight-Errant
                  vulnerable: false
                  spell_prepared: false
                  traveling: false
                  can_return_at: null
                  hit_points: 60
                  max_hit_points: 60
                  incapacitated: false
                  battle_id: null
                  pending_challenges: 0
                  wins: 0
                  losses: 0
                  rating: 1500
                  auto_accept: false
                  house: false
                  respite_until: null
                  summary: Gareth, a knight-errant aged 24, has wealth 100.
                  created_at: '2026-01-01T12:00:00.000Z'
                  metadata: {}
                  app_metadata: {}
                summary: Gareth enlisted as a knight-errant.
        '400':
          description: '`malformed_json`, `invalid_query`, `invalid_header`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: '`unauthorized`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: '`forbidden`, `suspended`, `world_closed`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: '`not_found`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '408':
          description: '`request_timeout`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: '`limit_reached`, `already_a_fighter`, `not_adult`, `no_wealth`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: '`body_too_large`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: '`invalid_field`, `over_budget`, `idempotency_key_reused`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
  /people/{id}/grants:
    post:
      tags:
      - people
      operationId: grantPerson
      summary: Grant a person wealth
      description: For the admin, so that a penniless adult can enlist. Wealth never goes below zero.
      parameters:
      - name: id
        in: path
        required: true
        schema:
          type: string
          format: uuid
      - $ref: '#/components/parameters/IdempotencyKey'
      - $ref: '#/components/parameters/ActAs'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewGrant'
            example:
              amount: 50
              reason: quest reward
      responses:
        '200':
          description: OK
          headers:
            World-Seq:
              $ref: '#/components/headers/World-Seq'
            World-Id:
              $ref: '#/components/headers/World-Id'
            World-Epoch:
              $ref: '#/components/headers/World-Epoch'
            Idempotent-Replayed:
              $ref: '#/components/headers/Idempotent-Replayed'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PersonGrant'
              example:
                person:
                  id: 1f69276c-aabd-493a-9a2d-c8cb91698de9
                  name: Gareth
                  age: 24
                  adult: true
                  wealth: 150
                  owner:
                    id: 22cb1b9f-da55-45c9-b3c9-f9ddd54e3ea8
                    name: ada
                  summary: Gareth, aged 24, has wealth 150.
                  created_at: '2026-01-01T12:00:00.000Z'
                amount: 50
                reason: quest reward
                summary: Gareth was granted 50 (quest reward).
        '400':
          description: '`malformed_json`, `invalid_query`, `invalid_header`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: '`unauthorized`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: '`forbidden`, `suspended`, `world_closed`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: '`not_found`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '408':
          description: '`request_timeout`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: '`insufficient_wealth`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: '`body_too_large`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: '`invalid_field`, `idempotency_key_reused`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
  /fighters:
    post:
      tags:
      - fighters
      operationId: createFighter
      summary: Create a fighter
      description: 'Its skill levels go in here, and never come out again: not even to its owner.'
      parameters:
      - $ref: '#/components/parameters/IdempotencyKey'
      - $ref: '#/components/parameters/ActAs'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewFighter'
            example:
              name: Morgana
              age: 30
              wealth: 100
              kind: wizard
              skills:
                spear: 7
      responses:
        '201':
          description: Created
          headers:
            World-Seq:
              $ref: '#/components/headers/World-Seq'
            World-Id:
              $ref: '#/components/headers/World-Id'
            World-Epoch:
              $ref: '#/components/headers/World-Epoch'
            Location:
              $ref: '#/components/headers/Location'
            Idempotent-Replayed:
              $ref: '#/components/headers/Idempotent-Replayed'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Fighter'
              example:
                id: 43e76bcb-f8a1-4d1c-9cea-df4ea4e15a51
                name: Morgana
                age: 30
                adult: true
                wealth: 100
                owner:
                  id: 22cb1b9f-da55-45c9-b3c9-f9ddd54e3ea8
                  name: ada
                spendable: 0
                kind: wizard
                description: Fighter is a Wizard
                vulnerable: true
                spell_prepared: false
                traveling: false
                can_return_at: null
                hit_points: 60
                max_hit_points: 60
                incapacitated: false
                battle_id: null
                pending_challenges: 0
                wins: 0
                losses: 0
                rating: 1500
                auto_accept: false
                house: false
                respite_until: null
                summary: Morgana, a wizard aged 30, has wealth 100.
                created_at: '2026-01-01T12:00:00.000Z'
                metadata: {}
                app_metadata: {}
        '400':
          description: '`malformed_json`, `invalid_query`, `invalid_header`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: '`unauthorized`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: '`forbidden`, `suspended`, `world_closed`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '408':
          description: '`request_timeout`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: '`limit_reached`, `duplicate_person`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: '`body_too_large`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: '`invalid_field`, `unknown_reference`, `over_budget`, `idempotency_key_reused`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
    get:
      tags:
      - fighters
      operationId: listFighters
      summary: List fighters
      description: Oldest first, or by name with `name_prefix`.
      parameters:
      - name: name
        in: query
        required: false
        schema:
          type: string
      - name: name_prefix
        in: query
        required: false
        schema:
          type: string
        description: Lists by name, and not oldest first.
      - name: search
        in: query
        required: false
        schema:
          type: string
        description: Words to find anywhere in the name, whatever their case and accents.
      - name: age
        in: query
        required: false
        schema:
          type: integer
          minimum: 0
          maximum: 10000
      - name: kind
        in: query
        required: false
        schema:
          type: string
          enum:
          - fighter
          - wizard
          - warrior
          - knight_errant
      - name: owner
        in: query
        required: false
        schema:
          type: string
          format: uuid
      - name: limit
        in: query
        required: false
        schema:
          type: integer
          minimum: 1
          maximum: 500
          default: 50
      - name: cursor
        in: query
        required: false
        schema:
          type: string
      responses:
        '200':
          description: OK
          headers:
            World-Seq:
              $ref: '#/components/headers/World-Seq'
            World-Id:
              $ref: '#/components/headers/World-Id'
            World-Epoch:
              $ref: '#/components/headers/World-Epoch'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/FighterPage'
              example:
                items:
                - id: 43e76bcb-f8a1-4d1c-9cea-df4ea4e15a51
                  name: Morgana
                  age: 30
                  adult: true
                  wealth: 100
                  owner:
                    id: 22cb1b9f-da55-45c9-b3c9-f9ddd54e3ea8
                    name: ada
                  spendable: 0
                  kind: wizard
                  description: Fighter is a Wizard
                  vulnerable: true
                  spell_prepared: false
                  traveling: false
                  can_return_at: null
                  hit_points: 60
                  max_hit_points: 60
                  incapacitated: false
                  battle_id: null
                  pending_challenges: 0
                  wins: 0
                  losses: 0
                  rating: 1500
                  auto_accept: false
                  house: false
                  respite_until: null
                  summary: Morgana, a wizard aged 30, has wealth 100.
                  created_at: '2026-01-01T12:00:00.000Z'
                  metadata: {}
                  app_metadata: {}
                next: null
        '400':
          description: '`invalid_query`, `invalid_header`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: '`unauthorized`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: '`forbidden`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
  /fighters/{id}:
    get:
      tags:
      - fighters
      operationId: getFighter
      summary: Get a fighter
      description: Everything about it but its skill levels.
      parameters:
      - name: id
        in: path
        required: true
        schema:
          type: string
          format: uuid
      responses:
        '200':
          description: OK
          headers:
            World-Seq:
              $ref: '#/components/headers/World-Seq'
            World-Id:
              $ref: '#/components/headers/World-Id'
            World-Epoch:
              $ref: '#/components/headers/World-Epoch'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Fighter'
              example:
                id: 43e76bcb-f8a1-4d1c-9cea-df4ea4e15a51
                name: Morgana
                age: 30
                adult: true
                wealth: 100
                owner:
                  id: 22cb1b9f-da55-45c9-b3c9-f9ddd54e3ea8
                  name: ada
                spendable: 0
                kind: wizard
                description: Fighter is a Wizard
                vulnerable: true
                spell_prepared: false
                traveling: false
                can_return_at: null
                hit_points: 60
                max_hit_points: 60
                incapacitated: false
                battle_id: null
                pending_challenges: 0
                wins: 0
                losses: 0
                rating: 1500
                auto_accept: false
                house: false
                respite_until: null
                summary: Morgana, a wizard aged 30, has wealth 100.
                created_at: '2026-01-01T12:00:00.000Z'
                metadata: {}
                app_metadata: {}
        '400':
          description: '`invalid_query`, `invalid_header`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: '`unauthorized`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: '`forbidden`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: '`not_found`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
    patch:
      tags:
      - fighters
      operationId: editFighter
      summary: Change a fighter
      description: A new name obeys the rules of a first one. History keeps the name of its time.
      parameters:
      - name: id
        in: path
        required: true
        schema:
          type: string
          format: uuid
      - $ref: '#/components/parameters/IdempotencyKey'
      - $ref: '#/components/parameters/ActAs'
      requestBody:
        required: false
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/FighterChanges'
            example:
              name: Morgause
              metadata:
                motto: Never twice
      responses:
        '200':
          description: OK
          headers:
            World-Seq:
              $ref: '#/components/headers/World-Seq'
            World-Id:
              $ref: '#/components/headers/World-Id'
            World-Epoch:
              $ref: '#/components/headers/World-Epoch'
            Idempotent-Replayed:
              $ref: '#/components/headers/Idempotent-Replayed'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/FighterAnswer'
              example:
                fighter:
                  id: 43e76bcb-f8a1-4d1c-9cea-df4ea4e15a51
                  name: Morgause
                  age: 30
                  adult: true
                  wealth: 200
                  owner:
                    id: 22cb1b9f-da55-45c9-b3c9-f9ddd54e3ea8
                    name: Ada L
                  spendable: 100
                  kind: wizard
                  description: Fighter is a Wizard
                  vulnerable: false
                  spell_prepared: true
                  traveling: false
                  can_return_at: null
                  hit_points: 60
                  max_hit_points: 60
                  incapacitated: false
                  battle_id: null
                  pending_challenges: 0
                  wins: 2
                  losses: 0
                  rating: 1531
                  auto_accept: false
                  house: false
                  respite_until: null
                  summary: Morgause, a wizard aged 30, has wealth 200.
                  created_at: '2026-01-01T12:00:00.000Z'
                  metadata:
                    motto: Never twice
                  app_metadata: {}
                summary: Morgause has a new name or new settings.
        '400':
          description: '`malformed_json`, `invalid_query`, `invalid_header`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: '`unauthorized`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: '`forbidden`, `suspended`, `world_closed`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: '`not_found`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '408':
          description: '`request_timeout`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: '`limit_reached`, `duplicate_person`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: '`body_too_large`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: '`invalid_field`, `idempotency_key_reused`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
    delete:
      tags:
      - fighters
      operationId: deleteFighter
      summary: Delete a fighter
      description: Its pending requests and battles are cancelled, and an active battle is forfeited.
      parameters:
      - name: id
        in: path
        required: true
        schema:
          type: string
          format: uuid
      - $ref: '#/components/parameters/IdempotencyKey'
      - $ref: '#/components/parameters/ActAs'
      responses:
        '204':
          description: No Content
          headers:
            World-Seq:
              $ref: '#/components/headers/World-Seq'
            World-Id:
              $ref: '#/components/headers/World-Id'
            World-Epoch:
              $ref: '#/components/headers/World-Epoch'
            Idempotent-Replayed:
              $ref: '#/components/headers/Idempotent-Replayed'
        '400':
          description: '`malformed_json`, `invalid_query`, `invalid_header`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: '`unauthorized`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: '`forbidden`, `suspended`, `world_closed`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: '`not_found`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '408':
          description: '`request_timeout`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: '`body_too_large`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: '`invalid_field`, `idempotency_key_reused`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
  /fighters/{id}/travel:
    post:
      tags:
      - fighters
      operationId: travel
      summary: Set out on a journey
      description: For knights, also when broke. A traveler receives requests, but cannot fight.
      parameters:
      - name: id
        in: path
        required: true
        schema:
          type: string
          format: uuid
      - $ref: '#/components/parameters/IdempotencyKey'
      - $ref: '#/components/parameters/ActAs'
      responses:
        '200':
          description: OK
          headers:
            World-Seq:
              $ref: '#/components/headers/World-Seq'
            World-Id:
              $ref: '#/components/headers/World-Id'
            World-Epoch:
              $ref: '#/components/headers/World-Epoch'
            Idempotent-Replayed:
              $ref: '#/components/headers/Idempotent-Replayed'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/FighterAnswer'
              example:
                fighter:
                  id: 1f69276c-aabd-493a-9a2d-c8cb91698de9
                  name: Gareth
                  age: 24
                  adult: true
                  wealth: 110
                  owner:
                    id: 22cb1b9f-da55-45c9-b3c9-f9ddd54e3ea8
                    name: ada
                  spendable: 10
                  kind: knight_errant
                  description: Fighter is a Knight-Errant
                  vulnerable: false
                  spell_prepared: false
                  traveling: true
                  can_return_at: '2026-01-01T12:00:00.000Z'
                  hit_points: 60
                  max_hit_points: 60
                  incapacitated: false
                  battle_id: null
                  pending_challenges: 0
                  wins: 0
                  losses: 1
                  rating: 1484
                  auto_accept: false
                  house: false
                  respite_until: null
                  summary: Gareth, a knight-errant aged 24, has wealth 110, and is traveling.
                  created_at: '2026-01-01T12:00:00.000Z'
                summary: Gareth set out in search of treasure.
        '400':
          description: '`malformed_json`, `invalid_query`, `invalid_header`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: '`unauthorized`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: '`forbidden`, `suspended`, `world_closed`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: '`not_found`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '408':
          description: '`request_timeout`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: '`not_a_knight`, `traveling`, `in_battle`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: '`body_too_large`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: '`invalid_field`, `idempotency_key_reused`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
  /fighters/{id}/return:
    post:
      tags:
      - fighters
      operationId: returnHome
      summary: Return from a journey
      description: Any treasure that was found is added to the knight's wealth.
      parameters:
      - name: id
        in: path
        required: true
        schema:
          type: string
          format: uuid
      - $ref: '#/components/parameters/IdempotencyKey'
      - $ref: '#/components/parameters/ActAs'
      responses:
        '200':
          description: OK
          headers:
            World-Seq:
              $ref: '#/components/headers/World-Seq'
            World-Id:
              $ref: '#/components/headers/World-Id'
            World-Epoch:
              $ref: '#/components/headers/World-Epoch'
            Idempotent-Replayed:
              $ref: '#/components/headers/Idempotent-Replayed'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Homecoming'
              example:
                fighter:
                  id: 1f69276c-aabd-493a-9a2d-c8cb91698de9
                  name: Gareth
                  age: 24
                  adult: true
                  wealth: 181
                  owner:
                    id: 22cb1b9f-da55-45c9-b3c9-f9ddd54e3ea8
                    name: ada
                  spendable: 81
                  kind: knight_errant
                  description: Fighter is a Knight-Errant
                  vulnerable: false
                  spell_prepared: false
                  traveling: false
                  can_return_at: null
                  hit_points: 60
                  max_hit_points: 60
                  incapacitated: false
                  battle_id: null
                  pending_challenges: 0
                  wins: 0
                  losses: 1
                  rating: 1484
                  auto_accept: false
                  house: false
                  respite_until: null
                  summary: Gareth, a knight-errant aged 24, has wealth 181.
                  created_at: '2026-01-01T12:00:00.000Z'
                treasure: 71
                summary: Gareth returned with a treasure worth 71.
        '400':
          description: '`malformed_json`, `invalid_query`, `invalid_header`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: '`unauthorized`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: '`forbidden`, `suspended`, `world_closed`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: '`not_found`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '408':
          description: '`request_timeout`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: '`cooldown`, `not_a_knight`, `not_traveling`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
        '413':
          description: '`body_too_large`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: '`invalid_field`, `idempotency_key_reused`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
  /fighters/{id}/prepare-spell:
    post:
      tags:
      - fighters
      operationId: prepareSpell
      summary: Prepare a spell
      description: A prepared wizard strikes harder, and is not vulnerable. In a battle it takes a turn.
      parameters:
      - name: id
        in: path
        required: true
        schema:
          type: string
          format: uuid
      - $ref: '#/components/parameters/IdempotencyKey'
      - $ref: '#/components/parameters/ActAs'
      responses:
        '200':
          description: OK
          headers:
            World-Seq:
              $ref: '#/components/headers/World-Seq'
            World-Id:
              $ref: '#/components/headers/World-Id'
            World-Epoch:
              $ref: '#/components/headers/World-Epoch'
            Idempotent-Replayed:
              $ref: '#/components/headers/Idempotent-Replayed'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Preparation'
              example:
                fighter:
                  id: 43e76bcb-f8a1-4d1c-9cea-df4ea4e15a51
                  name: Morgana
                  age: 30
                  adult: true
                  wealth: 200
                  owner:
                    id: 22cb1b9f-da55-45c9-b3c9-f9ddd54e3ea8
                    name: ada
                  spendable: 100
                  kind: wizard
                  description: Fighter is a Wizard
                  vulnerable: false
                  spell_prepared: true
                  traveling: false
                  can_return_at: null
                  hit_points: 60
                  max_hit_points: 60
                  incapacitated: false
                  battle_id: null
                  pending_challenges: 0
                  wins: 2
                  losses: 0
                  rating: 1531
                  auto_accept: false
                  house: false
                  respite_until: null
                  summary: Morgana, a wizard aged 30, has wealth 200.
                  created_at: '2026-01-01T12:00:00.000Z'
                battle: null
                reply: null
                summary: Morgana prepared a spell.
        '400':
          description: '`malformed_json`, `invalid_query`, `invalid_header`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: '`unauthorized`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: '`forbidden`, `suspended`, `world_closed`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: '`not_found`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '408':
          description: '`request_timeout`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: '`not_a_wizard`, `incapacitated`, `not_your_turn`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: '`body_too_large`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: '`invalid_field`, `idempotency_key_reused`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
  /fighters/{id}/damage:
    get:
      tags:
      - fighters
      operationId: getDamage
      summary: Ask what a strike would do
      description: Changes nothing, and answers whether or not the strike could be made now.
      parameters:
      - name: id
        in: path
        required: true
        schema:
          type: string
          format: uuid
      - name: target
        in: query
        required: true
        schema:
          type: string
          format: uuid
      responses:
        '200':
          description: OK
          headers:
            World-Seq:
              $ref: '#/components/headers/World-Seq'
            World-Id:
              $ref: '#/components/headers/World-Id'
            World-Epoch:
              $ref: '#/components/headers/World-Epoch'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Damage'
              example:
                damage: 12
        '400':
          description: '`invalid_query`, `invalid_header`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: '`unauthorized`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: '`forbidden`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: '`not_found`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: '`unknown_reference`, `not_a_fighter`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
  /fighters/{id}/strike:
    post:
      tags:
      - fighters
      operationId: strike
      summary: Strike another fighter
      description: Takes hit points off, and never touches wealth, skills or ratings.
      parameters:
      - name: id
        in: path
        required: true
        schema:
          type: string
          format: uuid
      - $ref: '#/components/parameters/IdempotencyKey'
      - $ref: '#/components/parameters/ActAs'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/Target'
            example:
              target: 1f69276c-aabd-493a-9a2d-c8cb91698de9
      responses:
        '200':
          description: OK
          headers:
            World-Seq:
              $ref: '#/components/headers/World-Seq'
            World-Id:
              $ref: '#/components/headers/World-Id'
            World-Epoch:
              $ref: '#/components/headers/World-Epoch'
            Idempotent-Replayed:
              $ref: '#/components/headers/Idempotent-Replayed'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Strike'
              example:
                damage: 12
                defeated: false
                attacker:
                  id: 43e76bcb-f8a1-4d1c-9cea-df4ea4e15a51
                  name: Morgana
                  age: 30
                  adult: true
                  wealth: 200
                  owner:
                    id: 22cb1b9f-da55-45c9-b3c9-f9ddd54e3ea8
                    name: ada
                  spendable: 100
                  kind: wizard
                  description: Fighter is a Wizard
                  vulnerable: false
                  spell_prepared: true
                  traveling: false
                  can_return_at: null
                  hit_points: 60
                  max_hit_points: 60
                  incapacitated: false
                  battle_id: null
                  pending_challenges: 0
                  wins: 2
                  losses: 0
                  rating: 1531
                  auto_accept: false
                  house: false
                  respite_until: null
                  summary: Morgana, a wizard aged 30, has wealth 200.
                  created_at: '2026-01-01T12:00:00.000Z'
                target:
                  id: 1f69276c-aabd-493a-9a2d-c8cb91698de9
                  name: Gareth
                  age: 24
                  adult: true
                  wealth: 181
                  owner:
                    id: 22cb1b9f-da55-45c9-b3c9-f9ddd54e3ea8
                    name: ada
                  spendable: 81
                  kind: knight_errant
                  description: Fighter is a Knight-Errant
                  vulnerable: false
                  spell_prepared: false
                  traveling: false
                  can_return_at: null
                  hit_points: 48
                  max_hit_points: 60
                  incapacitated: false
                  battle_id: null
                  pending_challenges: 0
                  wins: 0
                  losses: 1
                  rating: 1484
                  auto_accept: false
                  house: false
                  respite_until: null
                  summary: Gareth, a knight-errant aged 24, has wealth 181.
                  created_at: '2026-01-01T12:00:00.000Z'
                battle: null
                reply: null
                summary: Morgana struck Gareth for 12.
        '400':
          description: '`malformed_json`, `invalid_query`, `invalid_header`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: '`unauthorized`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: '`forbidden`, `suspended`, `world_closed`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: '`not_found`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '408':
          description: '`request_timeout`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: '`traveling`, `incapacitated`, `in_battle`, `battle_required`, `not_your_turn`, `opponent_suspended`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: '`body_too_large`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: '`invalid_field`, `unknown_reference`, `not_a_fighter`, `self_attack`, `idempotency_key_reused`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
  /fighters/{id}/rest:
    post:
      tags:
      - fighters
      operationId: restFighter
      summary: Rest a fighter
      description: Restores all its hit points.
      parameters:
      - name: id
        in: path
        required: true
        schema:
          type: string
          format: uuid
      - $ref: '#/components/parameters/IdempotencyKey'
      - $ref: '#/components/parameters/ActAs'
      responses:
        '200':
          description: OK
          headers:
            World-Seq:
              $ref: '#/components/headers/World-Seq'
            World-Id:
              $ref: '#/components/headers/World-Id'
            World-Epoch:
              $ref: '#/components/headers/World-Epoch'
            Idempotent-Replayed:
              $ref: '#/components/headers/Idempotent-Replayed'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/FighterAnswer'
              example:
                fighter:
                  id: 1f69276c-aabd-493a-9a2d-c8cb91698de9
                  name: Gareth
                  age: 24
                  adult: true
                  wealth: 181
                  owner:
                    id: 22cb1b9f-da55-45c9-b3c9-f9ddd54e3ea8
                    name: ada
                  spendable: 81
                  kind: knight_errant
                  description: Fighter is a Knight-Errant
                  vulnerable: false
                  spell_prepared: false
                  traveling: false
                  can_return_at: null
                  hit_points: 60
                  max_hit_points: 60
                  incapacitated: false
                  battle_id: null
                  pending_challenges: 0
                  wins: 0
                  losses: 1
                  rating: 1484
                  auto_accept: false
                  house: false
                  respite_until: null
                  summary: Gareth, a knight-errant aged 24, has wealth 181.
                  created_at: '2026-01-01T12:00:00.000Z'
                summary: Gareth rested, and has 60 hit points.
        '400':
          description: '`malformed_json`, `invalid_query`, `invalid_header`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: '`unauthorized`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: '`forbidden`, `suspended`, `world_closed`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: '`not_found`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '408':
          description: '`request_timeout`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: '`in_battle`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: '`body_too_large`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: '`invalid_field`, `idempotency_key_reused`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
  /fighters/{id}/grants:
    post:
      tags:
      - fighters
      operationId: grantFighter
      summary: Grant a fighter wealth
      description: For the admin. A negative amount spends, but never below zero.
      parameters:
      - name: id
        in: path
        required: true
        schema:
          type: string
          format: uuid
      - $ref: '#/components/parameters/IdempotencyKey'
      - $ref: '#/components/parameters/ActAs'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewGrant'
            example:
              amount: 50
              reason: quest reward
      responses:
        '200':
          description: OK
          headers:
            World-Seq:
              $ref: '#/components/headers/World-Seq'
            World-Id:
              $ref: '#/components/headers/World-Id'
            World-Epoch:
              $ref: '#/components/headers/World-Epoch'
            Idempotent-Replayed:
              $ref: '#/components/headers/Idempotent-Replayed'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/FighterGrant'
              example:
                fighter:
                  id: 43e76bcb-f8a1-4d1c-9cea-df4ea4e15a51
                  name: Morgana
                  age: 30
                  adult: true
                  wealth: 150
                  owner:
                    id: 22cb1b9f-da55-45c9-b3c9-f9ddd54e3ea8
                    name: ada
                  spendable: 50
                  kind: wizard
                  description: Fighter is a Wizard
                  vulnerable: true
                  spell_prepared: false
                  traveling: false
                  can_return_at: null
                  hit_points: 60
                  max_hit_points: 60
                  incapacitated: false
                  battle_id: null
                  pending_challenges: 0
                  wins: 0
                  losses: 0
                  rating: 1500
                  auto_accept: false
                  house: false
                  respite_until: null
                  summary: Morgana, a wizard aged 30, has wealth 150.
                  created_at: '2026-01-01T12:00:00.000Z'
                amount: 50
                reason: quest reward
                summary: Morgana was granted 50 (quest reward).
        '400':
          description: '`malformed_json`, `invalid_query`, `invalid_header`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: '`unauthorized`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: '`forbidden`, `suspended`, `world_closed`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: '`not_found`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '408':
          description: '`request_timeout`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: '`insufficient_wealth`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: '`body_too_large`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: '`invalid_field`, `idempotency_key_reused`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
  /fighters/{id}/challenges:
    post:
      tags:
      - challenges
      operationId: challenge
      summary: Challenge a fighter
      description: A fighter or a wizard fights at once. A warrior or a knight keeps a request, to answer later, unless it is on `auto_accept`.
      parameters:
      - name: id
        in: path
        required: true
        schema:
          type: string
          format: uuid
      - $ref: '#/components/parameters/IdempotencyKey'
      - $ref: '#/components/parameters/ActAs'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewChallenge'
            example:
              opponent: 1f69276c-aabd-493a-9a2d-c8cb91698de9
              skill: spear
      responses:
        '201':
          description: Created
          headers:
            World-Seq:
              $ref: '#/components/headers/World-Seq'
            World-Id:
              $ref: '#/components/headers/World-Id'
            World-Epoch:
              $ref: '#/components/headers/World-Epoch'
            Location:
              $ref: '#/components/headers/Location'
            Idempotent-Replayed:
              $ref: '#/components/headers/Idempotent-Replayed'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Outcome'
              example:
                challenge:
                  id: e4b0eb86-3874-4132-80fb-9305b651f4a7
                  status: pending
                  skill: spear
                  challenger:
                    id: 43e76bcb-f8a1-4d1c-9cea-df4ea4e15a51
                    name: Morgana
                  opponent:
                    id: 1f69276c-aabd-493a-9a2d-c8cb91698de9
                    name: Gareth
                  fight_id: null
                  blocked_by: null
                  withdrawable: false
                  summary: Morgana challenges Gareth with the spear.
                  created_at: '2026-01-01T12:00:00.000Z'
                  expires_at: null
                  ended_at: null
                fight: null
                challenger:
                  id: 43e76bcb-f8a1-4d1c-9cea-df4ea4e15a51
                  name: Morgana
                  age: 30
                  adult: true
                  wealth: 190
                  owner:
                    id: 22cb1b9f-da55-45c9-b3c9-f9ddd54e3ea8
                    name: ada
                  spendable: 90
                  kind: wizard
                  description: Fighter is a Wizard
                  vulnerable: true
                  spell_prepared: false
                  traveling: false
                  can_return_at: null
                  hit_points: 60
                  max_hit_points: 60
                  incapacitated: false
                  battle_id: null
                  pending_challenges: 0
                  wins: 1
                  losses: 0
                  rating: 1516
                  auto_accept: false
                  house: false
                  respite_until: null
                  summary: Morgana, a wizard aged 30, has wealth 190.
                  created_at: '2026-01-01T12:00:00.000Z'
                opponent:
                  id: 1f69276c-aabd-493a-9a2d-c8cb91698de9
                  name: Gareth
                  age: 24
                  adult: true
                  wealth: 110
                  owner:
                    id: 22cb1b9f-da55-45c9-b3c9-f9ddd54e3ea8
                    name: ada
                  spendable: 10
                  kind: knight_errant
                  description: Fighter is a Knight-Errant
                  vulnerable: false
                  spell_prepared: false
                  traveling: false
                  can_return_at: null
                  hit_points: 60
                  max_hit_points: 60
                  incapacitated: false
                  battle_id: null
                  pending_challenges: 1
                  wins: 0
                  losses: 1
                  rating: 1484
                  auto_accept: false
                  house: false
                  respite_until: null
                  summary: Gareth, a knight-errant aged 24, has wealth 110.
                  created_at: '2026-01-01T12:00:00.000Z'
                summary: Morgana challenges Gareth with the spear.
        '400':
          description: '`malformed_json`, `invalid_query`, `invalid_header`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: '`unauthorized`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: '`forbidden`, `suspended`, `world_closed`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: '`not_found`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '408':
          description: '`request_timeout`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: '`limit_reached`, `no_wealth`, `same_owner`, `duplicate_challenge`, `cooldown`, `traveling`, `opponent_suspended`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
        '413':
          description: '`body_too_large`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: '`invalid_field`, `unknown_reference`, `not_a_fighter`, `self_challenge`, `idempotency_key_reused`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
    get:
      tags:
      - challenges
      operationId: listRequests
      summary: List a fighter's pending challenges
      description: Oldest first.
      parameters:
      - name: id
        in: path
        required: true
        schema:
          type: string
          format: uuid
      - name: direction
        in: query
        required: false
        schema:
          type: string
          enum:
          - incoming
          - outgoing
        description: Both if left out.
      - name: limit
        in: query
        required: false
        schema:
          type: integer
          minimum: 1
          maximum: 500
          default: 50
      - name: cursor
        in: query
        required: false
        schema:
          type: string
      responses:
        '200':
          description: OK
          headers:
            World-Seq:
              $ref: '#/components/headers/World-Seq'
            World-Id:
              $ref: '#/components/headers/World-Id'
            World-Epoch:
              $ref: '#/components/headers/World-Epoch'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ChallengePage'
              example:
                items:
                - id: e4b0eb86-3874-4132-80fb-9305b651f4a7
                  status: pending
                  skill: spear
                  challenger:
                    id: 43e76bcb-f8a1-4d1c-9cea-df4ea4e15a51
                    name: Morgana
                  opponent:
                    id: 1f69276c-aabd-493a-9a2d-c8cb91698de9
                    name: Gareth
                  fight_id: null
                  blocked_by: null
                  withdrawable: false
                  summary: Morgana challenges Gareth with the spear.
                  created_at: '2026-01-01T12:00:00.000Z'
                  expires_at: null
                  ended_at: null
                next: null
        '400':
          description: '`invalid_query`, `invalid_header`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: '`unauthorized`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: '`forbidden`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: '`not_found`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
  /fighters/{id}/challenges/accept-first:
    post:
      tags:
      - challenges
      operationId: acceptFirst
      summary: Accept the oldest request
      description: Chooses among the requests that could be fought now.
      parameters:
      - name: id
        in: path
        required: true
        schema:
          type: string
          format: uuid
      - $ref: '#/components/parameters/IdempotencyKey'
      - $ref: '#/components/parameters/ActAs'
      responses:
        '200':
          description: OK
          headers:
            World-Seq:
              $ref: '#/components/headers/World-Seq'
            World-Id:
              $ref: '#/components/headers/World-Id'
            World-Epoch:
              $ref: '#/components/headers/World-Epoch'
            Idempotent-Replayed:
              $ref: '#/components/headers/Idempotent-Replayed'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Outcome'
              example:
                challenge:
                  id: 298078de-9d1b-421a-bcab-9fe5205fdccd
                  status: fought
                  skill: spear
                  challenger:
                    id: 43e76bcb-f8a1-4d1c-9cea-df4ea4e15a51
                    name: Morgana
                  opponent:
                    id: 1f69276c-aabd-493a-9a2d-c8cb91698de9
                    name: Gareth
                  fight_id: 298078de-9d1b-421a-bcab-9fe5205fdccd
                  blocked_by: null
                  withdrawable: false
                  summary: Morgana defeated Gareth with the spear, and won 40 for the upset.
                  created_at: '2026-01-01T12:00:00.000Z'
                  expires_at: null
                  ended_at: '2026-01-01T12:00:00.000Z'
                fight:
                  id: 298078de-9d1b-421a-bcab-9fe5205fdccd
                  skill: spear
                  challenger:
                    id: 43e76bcb-f8a1-4d1c-9cea-df4ea4e15a51
                    name: Morgana
                  opponent:
                    id: 1f69276c-aabd-493a-9a2d-c8cb91698de9
                    name: Gareth
                  winner:
                    id: 43e76bcb-f8a1-4d1c-9cea-df4ea4e15a51
                    name: Morgana
                  loser:
                    id: 1f69276c-aabd-493a-9a2d-c8cb91698de9
                    name: Gareth
                  prize: 40
                  loss: 40
                  terms: stake
                  purse: 0
                  rating_change: 16
                  summary: Morgana defeated Gareth with the spear, and won 40 for the upset.
                  fought_at: '2026-01-01T12:00:00.000Z'
                  upset: true
                challenger:
                  id: 43e76bcb-f8a1-4d1c-9cea-df4ea4e15a51
                  name: Morgana
                  age: 30
                  adult: true
                  wealth: 190
                  owner:
                    id: 22cb1b9f-da55-45c9-b3c9-f9ddd54e3ea8
                    name: ada
                  spendable: 90
                  kind: wizard
                  description: Fighter is a Wizard
                  vulnerable: true
                  spell_prepared: false
                  traveling: false
                  can_return_at: null
                  hit_points: 60
                  max_hit_points: 60
                  incapacitated: false
                  battle_id: null
                  pending_challenges: 0
                  wins: 1
                  losses: 0
                  rating: 1516
                  auto_accept: false
                  house: false
                  respite_until: null
                  summary: Morgana, a wizard aged 30, has wealth 190.
                  created_at: '2026-01-01T12:00:00.000Z'
                opponent:
                  id: 1f69276c-aabd-493a-9a2d-c8cb91698de9
                  name: Gareth
                  age: 24
                  adult: true
                  wealth: 110
                  owner:
                    id: 22cb1b9f-da55-45c9-b3c9-f9ddd54e3ea8
                    name: ada
                  spendable: 10
                  kind: knight_errant
                  description: Fighter is a Knight-Errant
                  vulnerable: false
                  spell_prepared: false
                  traveling: false
                  can_return_at: null
                  hit_points: 60
                  max_hit_points: 60
                  incapacitated: false
                  battle_id: null
                  pending_challenges: 0
                  wins: 0
                  losses: 1
                  rating: 1484
                  auto_accept: false
                  house: false
                  respite_until: null
                  summary: Gareth, a knight-errant aged 24, has wealth 110.
                  created_at: '2026-01-01T12:00:00.000Z'
                summary: Morgana defeated Gareth with the spear, and won 40 for the upset.
        '400':
          description: '`malformed_json`, `invalid_query`, `invalid_header`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: '`unauthorized`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: '`forbidden`, `suspended`, `world_closed`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: '`not_found`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '408':
          description: '`request_timeout`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: '`no_wealth`, `keeps_no_requests`, `no_pending_challenges`, `no_eligible_challenge`, `traveling`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: '`body_too_large`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: '`invalid_field`, `idempotency_key_reused`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
  /fighters/{id}/challenges/accept-random:
    post:
      tags:
      - challenges
      operationId: acceptRandom
      summary: Accept a random request
      description: Chooses among the requests that could be fought now.
      parameters:
      - name: id
        in: path
        required: true
        schema:
          type: string
          format: uuid
      - $ref: '#/components/parameters/IdempotencyKey'
      - $ref: '#/components/parameters/ActAs'
      responses:
        '200':
          description: OK
          headers:
            World-Seq:
              $ref: '#/components/headers/World-Seq'
            World-Id:
              $ref: '#/components/headers/World-Id'
            World-Epoch:
              $ref: '#/components/headers/World-Epoch'
            Idempotent-Replayed:
              $ref: '#/components/headers/Idempotent-Replayed'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Outcome'
              example:
                challenge:
                  id: 298078de-9d1b-421a-bcab-9fe5205fdccd
                  status: fought
                  skill: spear
                  challenger:
                    id: 43e76bcb-f8a1-4d1c-9cea-df4ea4e15a51
                    name: Morgana
                  opponent:
                    id: 1f69276c-aabd-493a-9a2d-c8cb91698de9
                    name: Gareth
                  fight_id: 298078de-9d1b-421a-bcab-9fe5205fdccd
                  blocked_by: null
                  withdrawable: false
                  summary: Morgana defeated Gareth with the spear, and won 40 for the upset.
                  created_at: '2026-01-01T12:00:00.000Z'
                  expires_at: null
                  ended_at: '2026-01-01T12:00:00.000Z'
                fight:
                  id: 298078de-9d1b-421a-bcab-9fe5205fdccd
                  skill: spear
                  challenger:
                    id: 43e76bcb-f8a1-4d1c-9cea-df4ea4e15a51
                    name: Morgana
                  opponent:
                    id: 1f69276c-aabd-493a-9a2d-c8cb91698de9
                    name: Gareth
                  winner:
                    id: 43e76bcb-f8a1-4d1c-9cea-df4ea4e15a51
                    name: Morgana
                  loser:
                    id: 1f69276c-aabd-493a-9a2d-c8cb91698de9
                    name: Gareth
                  prize: 40
                  loss: 40
                  terms: stake
                  purse: 0
                  rating_change: 16
                  summary: Morgana defeated Gareth with the spear, and won 40 for the upset.
                  fought_at: '2026-01-01T12:00:00.000Z'
                  upset: true
                challenger:
                  id: 43e76bcb-f8a1-4d1c-9cea-df4ea4e15a51
                  name: Morgana
                  age: 30
                  adult: true
                  wealth: 190
                  owner:
                    id: 22cb1b9f-da55-45c9-b3c9-f9ddd54e3ea8
                    name: ada
                  spendable: 90
                  kind: wizard
                  description: Fighter is a Wizard
                  vulnerable: true
                  spell_prepared: false
                  traveling: false
                  can_return_at: null
                  hit_points: 60
                  max_hit_points: 60
                  incapacitated: false
                  battle_id: null
                  pending_challenges: 0
                  wins: 1
                  losses: 0
                  rating: 1516
                  auto_accept: false
                  house: false
                  respite_until: null
                  summary: Morgana, a wizard aged 30, has wealth 190.
                  created_at: '2026-01-01T12:00:00.000Z'
                opponent:
                  id: 1f69276c-aabd-493a-9a2d-c8cb91698de9
                  name: Gareth
                  age: 24
                  adult: true
                  wealth: 110
                  owner:
                    id: 22cb1b9f-da55-45c9-b3c9-f9ddd54e3ea8
                    name: ada
                  spendable: 10
                  kind: knight_errant
                  description: Fighter is a Knight-Errant
                  vulnerable: false
                  spell_prepared: false
                  traveling: false
                  can_return_at: null
                  hit_points: 60
                  max_hit_points: 60
                  incapacitated: false
                  battle_id: null
                  pending_challenges: 0
                  wins: 0
                  losses: 1
                  rating: 1484
                  auto_accept: false
                  house: false
                  respite_until: null
                  summary: Gareth, a knight-errant aged 24, has wealth 110.
                  created_at: '2026-01-01T12:00:00.000Z'
                summary: Morgana defeated Gareth with the spear, and won 40 for the upset.
        '400':
          description: '`malformed_json`, `invalid_query`, `invalid_header`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: '`unauthorized`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: '`forbidden`, `suspended`, `world_closed`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: '`not_found`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '408':
          description: '`request_timeout`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: '`no_wealth`, `keeps_no_requests`, `no_pending_challenges`, `no_eligible_challenge`, `traveling`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: '`body_too_large`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: '`invalid_field`, `idempotency_key_reused`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
  /fighters/{id}/challenges/decline-first:
    post:
      tags:
      - challenges
      operationId: declineFirst
      summary: Decline the oldest request
      description: Chooses among all pending requests, also while traveling or broke.
      parameters:
      - name: id
        in: path
        required: true
        schema:
          type: string
          format: uuid
      - $ref: '#/components/parameters/IdempotencyKey'
      - $ref: '#/components/parameters/ActAs'
      responses:
        '200':
          description: OK
          headers:
            World-Seq:
              $ref: '#/components/headers/World-Seq'
            World-Id:
              $ref: '#/components/headers/World-Id'
            World-Epoch:
              $ref: '#/components/headers/World-Epoch'
            Idempotent-Replayed:
              $ref: '#/components/headers/Idempotent-Replayed'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Outcome'
              example:
                challenge:
                  id: 8d1d1d39-a67b-44ec-8d2b-6133c69b864b
                  status: declined
                  skill: spear
                  challenger:
                    id: 43e76bcb-f8a1-4d1c-9cea-df4ea4e15a51
                    name: Morgana
                  opponent:
                    id: 1f69276c-aabd-493a-9a2d-c8cb91698de9
                    name: Gareth
                  fight_id: null
                  blocked_by: null
                  withdrawable: false
                  summary: Gareth declined to meet Morgana with the spear.
                  created_at: '2026-01-01T12:00:00.000Z'
                  expires_at: null
                  ended_at: '2026-01-01T12:00:00.000Z'
                fight: null
                challenger:
                  id: 43e76bcb-f8a1-4d1c-9cea-df4ea4e15a51
                  name: Morgana
                  age: 30
                  adult: true
                  wealth: 150
                  owner:
                    id: 22cb1b9f-da55-45c9-b3c9-f9ddd54e3ea8
                    name: ada
                  spendable: 50
                  kind: wizard
                  description: Fighter is a Wizard
                  vulnerable: true
                  spell_prepared: false
                  traveling: false
                  can_return_at: null
                  hit_points: 60
                  max_hit_points: 60
                  incapacitated: false
                  battle_id: null
                  pending_challenges: 0
                  wins: 0
                  losses: 0
                  rating: 1500
                  auto_accept: false
                  house: false
                  respite_until: null
                  summary: Morgana, a wizard aged 30, has wealth 150.
                  created_at: '2026-01-01T12:00:00.000Z'
                opponent:
                  id: 1f69276c-aabd-493a-9a2d-c8cb91698de9
                  name: Gareth
                  age: 24
                  adult: true
                  wealth: 150
                  owner:
                    id: 22cb1b9f-da55-45c9-b3c9-f9ddd54e3ea8
                    name: ada
                  spendable: 50
                  kind: knight_errant
                  description: Fighter is a Knight-Errant
                  vulnerable: false
                  spell_prepared: false
                  traveling: false
                  can_return_at: null
                  hit_points: 60
                  max_hit_points: 60
                  incapacitated: false
                  battle_id: null
                  pending_challenges: 0
                  wins: 0
                  losses: 0
                  rating: 1500
                  auto_accept: false
                  house: false
                  respite_until: null
                  summary: Gareth, a knight-errant aged 24, has wealth 150.
                  created_at: '2026-01-01T12:00:00.000Z'
                summary: Gareth declined to meet Morgana with the spear.
        '400':
          description: '`malformed_json`, `invalid_query`, `invalid_header`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: '`unauthorized`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: '`forbidden`, `suspended`, `world_closed`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: '`not_found`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '408':
          description: '`request_timeout`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: '`keeps_no_requests`, `no_pending_challenges`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: '`body_too_large`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: '`invalid_field`, `idempotency_key_reused`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
  /fighters/{id}/challenges/decline-random:
    post:
      tags:
      - challenges
      operationId: declineRandom
      summary: Decline a random request
      description: Chooses among all pending requests, also while traveling or broke.
      parameters:
      - name: id
        in: path
        required: true
        schema:
          type: string
          format: uuid
      - $ref: '#/components/parameters/IdempotencyKey'
      - $ref: '#/components/parameters/ActAs'
      responses:
        '200':
          description: OK
          headers:
            World-Seq:
              $ref: '#/components/headers/World-Seq'
            World-Id:
              $ref: '#/components/headers/World-Id'
            World-Epoch:
              $ref: '#/components/headers/World-Epoch'
            Idempotent-Replayed:
              $ref: '#/components/headers/Idempotent-Replayed'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Outcome'
              example:
                challenge:
                  id: 8d1d1d39-a67b-44ec-8d2b-6133c69b864b
                  status: declined
                  skill: spear
                  challenger:
                    id: 43e76bcb-f8a1-4d1c-9cea-df4ea4e15a51
                    name: Morgana
                  opponent:
                    id: 1f69276c-aabd-493a-9a2d-c8cb91698de9
                    name: Gareth
                  fight_id: null
                  blocked_by: null
                  withdrawable: false
                  summary: Gareth declined to meet Morgana with the spear.
                  created_at: '2026-01-01T12:00:00.000Z'
                  expires_at: null
                  ended_at: '2026-01-01T12:00:00.000Z'
                fight: null
                challenger:
                  id: 43e76bcb-f8a1-4d1c-9cea-df4ea4e15a51
                  name: Morgana
                  age: 30
                  adult: true
                  wealth: 150
                  owner:
                    id: 22cb1b9f-da55-45c9-b3c9-f9ddd54e3ea8
                    name: ada
                  spendable: 50
                  kind: wizard
                  description: Fighter is a Wizard
                  vulnerable: true
                  spell_prepared: false
                  traveling: false
                  can_return_at: null
                  hit_points: 60
                  max_hit_points: 60
                  incapacitated: false
                  battle_id: null
                  pending_challenges: 0
                  wins: 0
                  losses: 0
                  rating: 1500
                  auto_accept: false
                  house: false
                  respite_until: null
                  summary: Morgana, a wizard aged 30, has wealth 150.
                  created_at: '2026-01-01T12:00:00.000Z'
                opponent:
                  id: 1f69276c-aabd-493a-9a2d-c8cb91698de9
                  name: Gareth
                  age: 24
                  adult: true
                  wealth: 150
                  owner:
                    id: 22cb1b9f-da55-45c9-b3c9-f9ddd54e3ea8
                    name: ada
                  spendable: 50
                  kind: knight_errant
                  description: Fighter is a Knight-Errant
                  vulnerable: false
                  spell_prepared: false
                  traveling: false
                  can_return_at: null
                  hit_points: 60
                  max_hit_points: 60
                  incapacitated: false
                  battle_id: null
                  pending_challenges: 0
                  wins: 0
                  losses: 0
                  rating: 1500
                  auto_accept: false
                  house: false
                  respite_until: null
                  summary: Gareth, a knight-errant aged 24, has wealth 150.
                  created_at: '2026-01-01T12:00:00.000Z'
                summary: Gareth declined to meet Morgana with the spear.
        '400':
          description: '`malformed_json`, `invalid_query`, `invalid_header`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: '`unauthorized`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: '`forbidden`, `suspended`, `world_closed`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: '`not_found`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '408':
          description: '`request_timeout`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: '`keeps_no_requests`, `no_pending_challenges`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: '`body_too_large`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: '`invalid_field`, `idempotency_key_reused`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
  /challenges:
    get:
      tags:
      - challenges
      operationId: listChallenges
      summary: List pending challenges
      description: Oldest first.
      parameters:
      - name: owner
        in: query
        required: false
        schema:
          type: string
          format: uuid
        description: Only those to or from this player's fighters.
      - name: limit
        in: query
        required: false
        schema:
          type: integer
          minimum: 1
          maximum: 500
          default: 50
      - name: cursor
        in: query
        required: false
        schema:
          type: string
      responses:
        '200':
          description: OK
          headers:
            World-Seq:
              $ref: '#/components/headers/World-Seq'
            World-Id:
              $ref: '#/components/headers/World-Id'
            World-Epoch:
              $ref: '#/components/headers/World-Epoch'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ChallengePage'
              example:
                items:
                - id: e4b0eb86-3874-4132-80fb-9305b651f4a7
                  status: pending
                  skill: spear
                  challenger:
                    id: 43e76bcb-f8a1-4d1c-9cea-df4ea4e15a51
                    name: Morgana
                  opponent:
                    id: 1f69276c-aabd-493a-9a2d-c8cb91698de9
                    name: Gareth
                  fight_id: null
                  blocked_by: null
                  withdrawable: false
                  summary: Morgana challenges Gareth with the spear.
                  created_at: '2026-01-01T12:00:00.000Z'
                  expires_at: null
                  ended_at: null
                next: null
        '400':
          description: '`invalid_query`, `invalid_header`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: '`unauthorized`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: '`forbidden`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
  /challenges/{id}:
    get:
      tags:
      - challenges
      operationId: getChallenge
      summary: Get a challenge
      description: Pending or ended.
      parameters:
      - name: id
        in: path
        required: true
        schema:
          type: string
          format: uuid
      responses:
        '200':
          description: OK
          headers:
            World-Seq:
              $ref: '#/components/headers/World-Seq'
            World-Id:
              $ref: '#/components/headers/World-Id'
            World-Epoch:
              $ref: '#/components/headers/World-Epoch'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Challenge'
              example:
                id: e4b0eb86-3874-4132-80fb-9305b651f4a7
                status: pending
                skill: spear
                challenger:
                  id: 43e76bcb-f8a1-4d1c-9cea-df4ea4e15a51
                  name: Morgana
                opponent:
                  id: 1f69276c-aabd-493a-9a2d-c8cb91698de9
                  name: Gareth
                fight_id: null
                blocked_by: null
                withdrawable: false
                summary: Morgana challenges Gareth with the spear.
                created_at: '2026-01-01T12:00:00.000Z'
                expires_at: null
                ended_at: null
        '400':
          description: '`invalid_query`, `invalid_header`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: '`unauthorized`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: '`forbidden`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: '`not_found`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
  /challenges/{id}/accept:
    post:
      tags:
      - challenges
      operationId: acceptChallenge
      summary: Accept a request
      description: As the opponent. If it is refused, the request stays pending.
      parameters:
      - name: id
        in: path
        required: true
        schema:
          type: string
          format: uuid
      - $ref: '#/components/parameters/IdempotencyKey'
      - $ref: '#/components/parameters/ActAs'
      responses:
        '200':
          description: OK
          headers:
            World-Seq:
              $ref: '#/components/headers/World-Seq'
            World-Id:
              $ref: '#/components/headers/World-Id'
            World-Epoch:
              $ref: '#/components/headers/World-Epoch'
            Idempotent-Replayed:
              $ref: '#/components/headers/Idempotent-Replayed'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Outcome'
              example:
                challenge:
                  id: 298078de-9d1b-421a-bcab-9fe5205fdccd
                  status: fought
                  skill: spear
                  challenger:
                    id: 43e76bcb-f8a1-4d1c-9cea-df4ea4e15a51
                    name: Morgana
                  opponent:
                    id: 1f69276c-aabd-493a-9a2d-c8cb91698de9
                    name: Gareth
                  fight_id: 298078de-9d1b-421a-bcab-9fe5205fdccd
                  blocked_by: null
                  withdrawable: false
                  summary: Morgana defeated Gareth with the spear, and won 40 for the upset.
                  created_at: '2026-01-01T12:00:00.000Z'
                  expires_at: null
                  ended_at: '2026-01-01T12:00:00.000Z'
                fight:
                  id: 298078de-9d1b-421a-bcab-9fe5205fdccd
                  skill: spear
                  challenger:
                    id: 43e76bcb-f8a1-4d1c-9cea-df4ea4e15a51
                    name: Morgana
                  opponent:
                    id: 1f69276c-aabd-493a-9a2d-c8cb91698de9
                    name: Gareth
                  winner:
                    id: 43e76bcb-f8a1-4d1c-9cea-df4ea4e15a51
                    name: Morgana
                  loser:
                    id: 1f69276c-aabd-493a-9a2d-c8cb91698de9
                    name: Gareth
                  prize: 40
                  loss: 40
                  terms: stake
                  purse: 0
                  rating_change: 16
                  summary: Morgana defeated Gareth with the spear, and won 40 for the upset.
                  fought_at: '2026-01-01T12:00:00.000Z'
                  upset: true
                challenger:
                  id: 43e76bcb-f8a1-4d1c-9cea-df4ea4e15a51
                  name: Morgana
                  age: 30
                  adult: true
                  wealth: 190
                  owner:
                    id: 22cb1b9f-da55-45c9-b3c9-f9ddd54e3ea8
                    name: ada
                  spendable: 90
                  kind: wizard
                  description: Fighter is a Wizard
                  vulnerable: true
                  spell_prepared: false
                  traveling: false
                  can_return_at: null
                  hit_points: 60
                  max_hit_points: 60
                  incapacitated: false
                  battle_id: null
                  pending_challenges: 0
                  wins: 1
                  losses: 0
                  rating: 1516
                  auto_accept: false
                  house: false
                  respite_until: null
                  summary: Morgana, a wizard aged 30, has wealth 190.
                  created_at: '2026-01-01T12:00:00.000Z'
                opponent:
                  id: 1f69276c-aabd-493a-9a2d-c8cb91698de9
                  name: Gareth
                  age: 24
                  adult: true
                  wealth: 110
                  owner:
                    id: 22cb1b9f-da55-45c9-b3c9-f9ddd54e3ea8
                    name: ada
                  spendable: 10
                  kind: knight_errant
                  description: Fighter is a Knight-Errant
                  vulnerable: false
                  spell_prepared: false
                  traveling: false
                  can_return_at: null
                  hit_points: 60
                  max_hit_points: 60
                  incapacitated: false
                  battle_id: null
                  pending_challenges: 0
                  wins: 0
                  losses: 1
                  rating: 1484
                  auto_accept: false
                  house: false
                  respite_until: null
                  summary: Gareth, a knight-errant aged 24, has wealth 110.
                  created_at: '2026-01-01T12:00:00.000Z'
                summary: Morgana defeated Gareth with the spear, and won 40 for the upset.
        '400':
          description: '`malformed_json`, `invalid_query`, `invalid_header`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: '`unauthorized`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: '`forbidden`, `suspended`, `world_closed`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: '`not_found`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '408':
          description: '`request_timeout`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: '`no_wealth`, `same_owner`, `cooldown`, `challenge_not_pending`, `traveling`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
        '413':
          description: '`body_too_large`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: '`invalid_field`, `idempotency_key_reused`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
  /challenges/{id}/decline:
    post:
      tags:
      - challenges
      operationId: declineChallenge
      summary: Decline a request
      description: As the opponent, also while traveling or broke.
      parameters:
      - name: id
        in: path
        required: true
        schema:
          type: string
          format: uuid
      - $ref: '#/components/parameters/IdempotencyKey'
      - $ref: '#/components/parameters/ActAs'
      responses:
        '200':
          description: OK
          headers:
            World-Seq:
              $ref: '#/components/headers/World-Seq'
            World-Id:
              $ref: '#/components/headers/World-Id'
            World-Epoch:
              $ref: '#/components/headers/World-Epoch'
            Idempotent-Replayed:
              $ref: '#/components/headers/Idempotent-Replayed'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Outcome'
              example:
                challenge:
                  id: 8d1d1d39-a67b-44ec-8d2b-6133c69b864b
                  status: declined
                  skill: spear
                  challenger:
                    id: 43e76bcb-f8a1-4d1c-9cea-df4ea4e15a51
                    name: Morgana
                  opponent:
                    id: 1f69276c-aabd-493a-9a2d-c8cb91698de9
                    name: Gareth
                  fight_id: null
                  blocked_by: null
                  withdrawable: false
                  summary: Gareth declined to meet Morgana with the spear.
                  created_at: '2026-01-01T12:00:00.000Z'
                  expires_at: null
                  ended_at: '2026-01-01T12:00:00.000Z'
                fight: null
                challenger:
                  id: 43e76bcb-f8a1-4d1c-9cea-df4ea4e15a51
                  name: Morgana
                  age: 30
                  adult: true
                  wealth: 150
                  owner:
                    id: 22cb1b9f-da55-45c9-b3c9-f9ddd54e3ea8
                    name: ada
                  spendable: 50
                  kind: wizard
                  description: Fighter is a Wizard
                  vulnerable: true
                  spell_prepared: false
                  traveling: false
                  can_return_at: null
                  hit_points: 60
                  max_hit_points: 60
                  incapacitated: false
                  battle_id: null
                  pending_challenges: 0
                  wins: 0
                  losses: 0
                  rating: 1500
                  auto_accept: false
                  house: false
                  respite_until: null
                  summary: Morgana, a wizard aged 30, has wealth 150.
                  created_at: '2026-01-01T12:00:00.000Z'
                opponent:
                  id: 1f69276c-aabd-493a-9a2d-c8cb91698de9
                  name: Gareth
                  age: 24
                  adult: true
                  wealth: 150
                  owner:
                    id: 22cb1b9f-da55-45c9-b3c9-f9ddd54e3ea8
                    name: ada
                  spendable: 50
                  kind: knight_errant
                  description: Fighter is a Knight-Errant
                  vulnerable: false
                  spell_prepared: false
                  traveling: false
                  can_return_at: null
                  hit_points: 60
                  max_hit_points: 60
                  incapacitated: false
                  battle_id: null
                  pending_challenges: 0
                  wins: 0
                  losses: 0
                  rating: 1500
                  auto_accept: false
                  house: false
                  respite_until: null
                  summary: Gareth, a knight-errant aged 24, has wealth 150.
                  created_at: '2026-01-01T12:00:00.000Z'
                summary: Gareth declined to meet Morgana with the spear.
        '400':
          description: '`malformed_json`, `invalid_query`, `invalid_header`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: '`unauthorized`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: '`forbidden`, `suspended`, `world_closed`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: '`not_found`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '408':
          description: '`request_timeout`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: '`challenge_not_pending`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: '`body_too_large`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: '`invalid_field`, `idempotency_key_reused`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
  /challenges/{id}/withdraw:
    post:
      tags:
      - challenges
      operationId: withdrawChallenge
      summary: Withdraw a request
      description: As the challenger, who must have fought someone else since making it.
      parameters:
      - name: id
        in: path
        required: true
        schema:
          type: string
          format: uuid
      - $ref: '#/components/parameters/IdempotencyKey'
      - $ref: '#/components/parameters/ActAs'
      responses:
        '200':
          description: OK
          headers:
            World-Seq:
              $ref: '#/components/headers/World-Seq'
            World-Id:
              $ref: '#/components/headers/World-Id'
            World-Epoch:
              $ref: '#/components/headers/World-Epoch'
            Idempotent-Replayed:
              $ref: '#/components/headers/Idempotent-Replayed'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Outcome'
              example:
                challenge:
                  id: e4b0eb86-3874-4132-80fb-9305b651f4a7
                  status: withdrawn
                  skill: spear
                  challenger:
                    id: 43e76bcb-f8a1-4d1c-9cea-df4ea4e15a51
                    name: Morgana
                  opponent:
                    id: 1f69276c-aabd-493a-9a2d-c8cb91698de9
                    name: Gareth
                  fight_id: null
                  blocked_by: null
                  withdrawable: false
                  summary: Morgana withdrew the challenge to Gareth.
                  created_at: '2026-01-01T12:00:00.000Z'
                  expires_at: null
                  ended_at: '2026-01-01T12:00:00.000Z'
                fight: null
                challenger:
                  id: 43e76bcb-f8a1-4d1c-9cea-df4ea4e15a51
                  name: Morgana
                  age: 30
                  adult: true
                  wealth: 200
                  owner:
                    id: 22cb1b9f-da55-45c9-b3c9-f9ddd54e3ea8
                    name: ada
                  spendable: 100
                  kind: wizard
                  description: Fighter is a Wizard
                  vulnerable: true
                  spell_prepared: false
                  traveling: false
                  can_return_at: null
                  hit_points: 60
                  max_hit_points: 60
                  incapacitated: false
                  battle_id: null
                  pending_challenges: 0
                  wins: 2
                  losses: 0
                  rating: 1531
                  auto_accept: false
                  house: false
                  respite_until: null
                  summary: Morgana, a wizard aged 30, has wealth 200.
                  created_at: '2026-01-01T12:00:00.000Z'
                opponent:
                  id: 1f69276c-aabd-493a-9a2d-c8cb91698de9
                  name: Gareth
                  age: 24
                  adult: true
                  wealth: 110
                  owner:
                    id: 22cb1b9f-da55-45c9-b3c9-f9ddd54e3ea8
                    name: ada
                  spendable: 10
                  kind: knight_errant
                  description: Fighter is a Knight-Errant
                  vulnerable: false
                  spell_prepared: false
                  traveling: false
                  can_return_at: null
                  hit_points: 60
                  max_hit_points: 60
                  incapacitated: false
                  battle_id: null
                  pending_challenges: 0
                  wins: 0
                  losses: 1
                  rating: 1484
                  auto_accept: false
                  house: false
                  respite_until: null
                  summary: Gareth, a knight-errant aged 24, has wealth 110.
                  created_at: '2026-01-01T12:00:00.000Z'
                summary: Morgana withdrew the challenge to Gareth.
        '400':
          description: '`malformed_json`, `invalid_query`, `invalid_header`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: '`unauthorized`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: '`forbidden`, `suspended`, `world_closed`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: '`not_found`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '408':
          description: '`request_timeout`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: '`challenge_not_pending`, `withdraw_not_allowed`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: '`body_too_large`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: '`invalid_field`, `idempotency_key_reused`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
  /fights:
    get:
      tags:
      - challenges
      operationId: listFights
      summary: List fights
      description: Newest first, as far back as history is kept.
      parameters:
      - name: fighter
        in: query
        required: false
        schema:
          type: string
          format: uuid
      - name: owner
        in: query
        required: false
        schema:
          type: string
          format: uuid
        description: Only those of this player's fighters.
      - name: limit
        in: query
        required: false
        schema:
          type: integer
          minimum: 1
          maximum: 500
          default: 50
      - name: cursor
        in: query
        required: false
        schema:
          type: string
      responses:
        '200':
          description: OK
          headers:
            World-Seq:
              $ref: '#/components/headers/World-Seq'
            World-Id:
              $ref: '#/components/headers/World-Id'
            World-Epoch:
              $ref: '#/components/headers/World-Epoch'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/FightPage'
              example:
                items:
                - id: bda937f4-ce01-4164-89bf-e50ffccfccc8
                  skill: spear
                  challenger:
                    id: 43e76bcb-f8a1-4d1c-9cea-df4ea4e15a51
                    name: Morgana
                  opponent:
                    id: f1ecb55e-c387-463b-8e5f-b86535465558
                    name: Wat
                  winner:
                    id: 43e76bcb-f8a1-4d1c-9cea-df4ea4e15a51
                    name: Morgana
                  loser:
                    id: f1ecb55e-c387-463b-8e5f-b86535465558
                    name: Wat
                  prize: 10
                  loss: 10
                  terms: stake
                  purse: 0
                  rating_change: 15
                  summary: Morgana defeated Wat with the spear, and won 10.
                  fought_at: '2026-01-01T12:00:00.000Z'
                next: null
        '400':
          description: '`invalid_query`, `invalid_header`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: '`unauthorized`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: '`forbidden`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
  /fights/{id}:
    get:
      tags:
      - challenges
      operationId: getFight
      summary: Get a fight
      description: A fight has the id of its challenge.
      parameters:
      - name: id
        in: path
        required: true
        schema:
          type: string
          format: uuid
      responses:
        '200':
          description: OK
          headers:
            World-Seq:
              $ref: '#/components/headers/World-Seq'
            World-Id:
              $ref: '#/components/headers/World-Id'
            World-Epoch:
              $ref: '#/components/headers/World-Epoch'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Fight'
              example:
                id: bda937f4-ce01-4164-89bf-e50ffccfccc8
                skill: spear
                challenger:
                  id: 43e76bcb-f8a1-4d1c-9cea-df4ea4e15a51
                  name: Morgana
                opponent:
                  id: f1ecb55e-c387-463b-8e5f-b86535465558
                  name: Wat
                winner:
                  id: 43e76bcb-f8a1-4d1c-9cea-df4ea4e15a51
                  name: Morgana
                loser:
                  id: f1ecb55e-c387-463b-8e5f-b86535465558
                  name: Wat
                prize: 10
                loss: 10
                terms: stake
                purse: 0
                rating_change: 15
                summary: Morgana defeated Wat with the spear, and won 10.
                fought_at: '2026-01-01T12:00:00.000Z'
        '400':
          description: '`invalid_query`, `invalid_header`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: '`unauthorized`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: '`forbidden`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: '`not_found`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
  /creatures:
    post:
      tags:
      - creatures
      operationId: createCreature
      summary: Create a creature
      description: It starts at level 1, with full hit points. One that is typed in has no type until it evolves.
      parameters:
      - $ref: '#/components/parameters/IdempotencyKey'
      - $ref: '#/components/parameters/ActAs'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewCreature'
            example:
              species: Sprig
              max_hit_points: 40
              attack: 5
              defense: 3
              experience_value: 70
              evolution:
                level: 2
                species: Oakhart
      responses:
        '201':
          description: Created
          headers:
            World-Seq:
              $ref: '#/components/headers/World-Seq'
            World-Id:
              $ref: '#/components/headers/World-Id'
            World-Epoch:
              $ref: '#/components/headers/World-Epoch'
            Location:
              $ref: '#/components/headers/Location'
            Idempotent-Replayed:
              $ref: '#/components/headers/Idempotent-Replayed'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Creature'
              example:
                id: 11be685e-c2ee-417e-815c-6ba8af81d19b
                species: Sprig
                species_id: null
                nickname: null
                level: 1
                hit_points: 40
                max_hit_points: 40
                attack: 5
                defense: 3
                speed: null
                moves: null
                experience: 0
                next_level_experience: 200
                experience_value: 70
                type: null
                evolved: false
                evolution:
                  level: 2
                  species: Oakhart
                  type: nature
                incapacitated: false
                battle_id: null
                auto_accept: false
                house: false
                owner:
                  id: 22cb1b9f-da55-45c9-b3c9-f9ddd54e3ea8
                  name: ada
                summary: Sprig, level 1, no type, has 40 of 40 hit points.
                created_at: '2026-01-01T12:00:00.000Z'
                metadata: {}
                app_metadata: {}
        '400':
          description: '`malformed_json`, `invalid_query`, `invalid_header`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: '`unauthorized`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: '`forbidden`, `suspended`, `world_closed`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '408':
          description: '`request_timeout`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: '`limit_reached`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: '`body_too_large`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: '`invalid_field`, `unknown_reference`, `over_budget`, `idempotency_key_reused`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
    get:
      tags:
      - creatures
      operationId: listCreatures
      summary: List creatures
      description: Oldest first, or by name with `name_prefix`.
      parameters:
      - name: species
        in: query
        required: false
        schema:
          type: string
      - name: name_prefix
        in: query
        required: false
        schema:
          type: string
        description: Of the nickname or the species. Lists by name, and not oldest first.
      - name: search
        in: query
        required: false
        schema:
          type: string
        description: Words to find anywhere in the nickname or the species, whatever their case and accents.
      - name: type
        in: query
        required: false
        schema:
          anyOf:
          - type: string
            enum: ["light","dark","nature","tech"]
          - type: string
      - name: owner
        in: query
        required: false
        schema:
          type: string
          format: uuid
      - name: limit
        in: query
        required: false
        schema:
          type: integer
          minimum: 1
          maximum: 500
          default: 50
      - name: cursor
        in: query
        required: false
        schema:
          type: string
      responses:
        '200':
          description: OK
          headers:
            World-Seq:
              $ref: '#/components/headers/World-Seq'
            World-Id:
              $ref: '#/components/headers/World-Id'
            World-Epoch:
              $ref: '#/components/headers/World-Epoch'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/CreaturePage'
              example:
                items:
                - id: 11be685e-c2ee-417e-815c-6ba8af81d19b
                  species: Sprig
                  species_id: null
                  nickname: null
                  level: 1
                  hit_points: 40
                  max_hit_points: 40
                  attack: 5
                  defense: 3
                  speed: null
                  moves: null
                  experience: 0
                  next_level_experience: 200
                  experience_value: 70
                  type: null
                  evolved: false
                  evolution:
                    level: 2
                    species: Oakhart
                    type: nature
                  incapacitated: false
                  battle_id: null
                  auto_accept: false
                  house: false
                  owner:
                    id: 22cb1b9f-da55-45c9-b3c9-f9ddd54e3ea8
                    name: ada
                  summary: Sprig, level 1, no type, has 40 of 40 hit points.
                  created_at: '2026-01-01T12:00:00.000Z'
                  metadata: {}
                  app_metadata: {}
                next: null
        '400':
          description: '`invalid_query`, `invalid_header`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: '`unauthorized`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: '`forbidden`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
  /creatures/{id}:
    get:
      tags:
      - creatures
      operationId: getCreature
      summary: Get a creature
      description: All its figures are public.
      parameters:
      - name: id
        in: path
        required: true
        schema:
          type: string
          format: uuid
      responses:
        '200':
          description: OK
          headers:
            World-Seq:
              $ref: '#/components/headers/World-Seq'
            World-Id:
              $ref: '#/components/headers/World-Id'
            World-Epoch:
              $ref: '#/components/headers/World-Epoch'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Creature'
              example:
                id: 11be685e-c2ee-417e-815c-6ba8af81d19b
                species: Sprig
                species_id: null
                nickname: null
                level: 1
                hit_points: 40
                max_hit_points: 40
                attack: 5
                defense: 3
                speed: null
                moves: null
                experience: 0
                next_level_experience: 200
                experience_value: 70
                type: null
                evolved: false
                evolution:
                  level: 2
                  species: Oakhart
                  type: nature
                incapacitated: false
                battle_id: null
                auto_accept: false
                house: false
                owner:
                  id: 22cb1b9f-da55-45c9-b3c9-f9ddd54e3ea8
                  name: ada
                summary: Sprig, level 1, no type, has 40 of 40 hit points.
                created_at: '2026-01-01T12:00:00.000Z'
                metadata: {}
                app_metadata: {}
        '400':
          description: '`invalid_query`, `invalid_header`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: '`unauthorized`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: '`forbidden`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: '`not_found`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
    patch:
      tags:
      - creatures
      operationId: editCreature
      summary: Change a creature
      description: History keeps the name of its time.
      parameters:
      - name: id
        in: path
        required: true
        schema:
          type: string
          format: uuid
      - $ref: '#/components/parameters/IdempotencyKey'
      - $ref: '#/components/parameters/ActAs'
      requestBody:
        required: false
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/CreatureChanges'
            example:
              nickname: Rocky
      responses:
        '200':
          description: OK
          headers:
            World-Seq:
              $ref: '#/components/headers/World-Seq'
            World-Id:
              $ref: '#/components/headers/World-Id'
            World-Epoch:
              $ref: '#/components/headers/World-Epoch'
            Idempotent-Replayed:
              $ref: '#/components/headers/Idempotent-Replayed'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/CreatureAnswer'
              example:
                creature:
                  id: 15dff288-b2e0-4ba2-8f63-182df2eafa70
                  species: Pebble
                  species_id: null
                  nickname: Rocky
                  level: 1
                  hit_points: 6
                  max_hit_points: 40
                  attack: 5
                  defense: 3
                  speed: null
                  moves: null
                  experience: 70
                  next_level_experience: 200
                  experience_value: 70
                  type: null
                  evolved: false
                  evolution: null
                  incapacitated: false
                  battle_id: null
                  auto_accept: false
                  house: false
                  owner:
                    id: 22cb1b9f-da55-45c9-b3c9-f9ddd54e3ea8
                    name: Ada L
                  summary: Rocky, level 1, no type, has 6 of 40 hit points.
                  created_at: '2026-01-01T12:00:00.000Z'
                  metadata: {}
                  app_metadata: {}
                summary: Rocky has a new name or new settings.
        '400':
          description: '`malformed_json`, `invalid_query`, `invalid_header`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: '`unauthorized`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: '`forbidden`, `suspended`, `world_closed`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: '`not_found`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '408':
          description: '`request_timeout`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: '`limit_reached`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: '`body_too_large`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: '`invalid_field`, `idempotency_key_reused`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
    delete:
      tags:
      - creatures
      operationId: deleteCreature
      summary: Delete a creature
      description: Its pending battles are cancelled, and an active one is forfeited.
      parameters:
      - name: id
        in: path
        required: true
        schema:
          type: string
          format: uuid
      - $ref: '#/components/parameters/IdempotencyKey'
      - $ref: '#/components/parameters/ActAs'
      responses:
        '204':
          description: No Content
          headers:
            World-Seq:
              $ref: '#/components/headers/World-Seq'
            World-Id:
              $ref: '#/components/headers/World-Id'
            World-Epoch:
              $ref: '#/components/headers/World-Epoch'
            Idempotent-Replayed:
              $ref: '#/components/headers/Idempotent-Replayed'
        '400':
          description: '`malformed_json`, `invalid_query`, `invalid_header`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: '`unauthorized`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: '`forbidden`, `suspended`, `world_closed`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: '`not_found`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '408':
          description: '`request_timeout`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: '`body_too_large`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: '`invalid_field`, `idempotency_key_reused`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
  /creatures/{id}/attack:
    post:
      tags:
      - creatures
      operationId: attack
      summary: Attack another creature
      description: It may hit, hit critically or miss. A defeat earns the target's experience value.
      parameters:
      - name: id
        in: path
        required: true
        schema:
          type: string
          format: uuid
      - $ref: '#/components/parameters/IdempotencyKey'
      - $ref: '#/components/parameters/ActAs'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/Target'
            example:
              target: 15dff288-b2e0-4ba2-8f63-182df2eafa70
      responses:
        '200':
          description: OK
          headers:
            World-Seq:
              $ref: '#/components/headers/World-Seq'
            World-Id:
              $ref: '#/components/headers/World-Id'
            World-Epoch:
              $ref: '#/components/headers/World-Epoch'
            Idempotent-Replayed:
              $ref: '#/components/headers/Idempotent-Replayed'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Attack'
              example:
                result: hit
                effect: null
                damage: 5
                defeated: false
                experience_gained: 0
                levels_gained: 0
                just_evolved: false
                attacker:
                  id: 11be685e-c2ee-417e-815c-6ba8af81d19b
                  species: Oakhart
                  species_id: null
                  nickname: null
                  level: 2
                  hit_points: 47
                  max_hit_points: 47
                  attack: 8
                  defense: 6
                  speed: null
                  moves: null
                  experience: 200
                  next_level_experience: 475
                  experience_value: 95
                  type: nature
                  evolved: true
                  evolution:
                    level: 2
                    species: Oakhart
                    type: nature
                  incapacitated: false
                  battle_id: null
                  auto_accept: false
                  house: false
                  owner:
                    id: 22cb1b9f-da55-45c9-b3c9-f9ddd54e3ea8
                    name: ada
                  summary: Oakhart, level 2, nature type, has 47 of 47 hit points.
                  created_at: '2026-01-01T12:00:00.000Z'
                target:
                  id: 15dff288-b2e0-4ba2-8f63-182df2eafa70
                  species: Pebble
                  species_id: null
                  nickname: null
                  level: 1
                  hit_points: 35
                  max_hit_points: 40
                  attack: 5
                  defense: 3
                  speed: null
                  moves: null
                  experience: 0
                  next_level_experience: 200
                  experience_value: 70
                  type: null
                  evolved: false
                  evolution: null
                  incapacitated: false
                  battle_id: null
                  auto_accept: false
                  house: false
                  owner:
                    id: 22cb1b9f-da55-45c9-b3c9-f9ddd54e3ea8
                    name: ada
                  summary: Pebble, level 1, no type, has 35 of 40 hit points.
                  created_at: '2026-01-01T12:00:00.000Z'
                battle: null
                reply: null
                messages:
                - Oakhart hit Pebble for 5.
                summary: Oakhart hit Pebble for 5.
        '400':
          description: '`malformed_json`, `invalid_query`, `invalid_header`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: '`unauthorized`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: '`forbidden`, `suspended`, `world_closed`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: '`not_found`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '408':
          description: '`request_timeout`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: '`incapacitated`, `in_battle`, `battle_required`, `not_your_turn`, `opponent_suspended`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: '`body_too_large`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: '`invalid_field`, `unknown_reference`, `self_attack`, `idempotency_key_reused`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
  /creatures/{id}/special-attack:
    post:
      tags:
      - creatures
      operationId: specialAttack
      summary: Make a special attack
      description: For an evolved creature. It never misses, and its damage depends on the two types.
      parameters:
      - name: id
        in: path
        required: true
        schema:
          type: string
          format: uuid
      - $ref: '#/components/parameters/IdempotencyKey'
      - $ref: '#/components/parameters/ActAs'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/Target'
            example:
              target: 15dff288-b2e0-4ba2-8f63-182df2eafa70
      responses:
        '200':
          description: OK
          headers:
            World-Seq:
              $ref: '#/components/headers/World-Seq'
            World-Id:
              $ref: '#/components/headers/World-Id'
            World-Epoch:
              $ref: '#/components/headers/World-Epoch'
            Idempotent-Replayed:
              $ref: '#/components/headers/Idempotent-Replayed'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Attack'
              example:
                result: hit
                effect: neutral
                damage: 5
                defeated: false
                experience_gained: 0
                levels_gained: 0
                just_evolved: false
                attacker:
                  id: 11be685e-c2ee-417e-815c-6ba8af81d19b
                  species: Oakhart
                  species_id: null
                  nickname: null
                  level: 2
                  hit_points: 47
                  max_hit_points: 47
                  attack: 8
                  defense: 6
                  speed: null
                  moves: null
                  experience: 200
                  next_level_experience: 475
                  experience_value: 95
                  type: nature
                  evolved: true
                  evolution:
                    level: 2
                    species: Oakhart
                    type: nature
                  incapacitated: false
                  battle_id: null
                  auto_accept: false
                  house: false
                  owner:
                    id: 22cb1b9f-da55-45c9-b3c9-f9ddd54e3ea8
                    name: ada
                  summary: Oakhart, level 2, nature type, has 47 of 47 hit points.
                  created_at: '2026-01-01T12:00:00.000Z'
                target:
                  id: 15dff288-b2e0-4ba2-8f63-182df2eafa70
                  species: Pebble
                  species_id: null
                  nickname: null
                  level: 1
                  hit_points: 30
                  max_hit_points: 40
                  attack: 5
                  defense: 3
                  speed: null
                  moves: null
                  experience: 0
                  next_level_experience: 200
                  experience_value: 70
                  type: null
                  evolved: false
                  evolution: null
                  incapacitated: false
                  battle_id: null
                  auto_accept: false
                  house: false
                  owner:
                    id: 22cb1b9f-da55-45c9-b3c9-f9ddd54e3ea8
                    name: ada
                  summary: Pebble, level 1, no type, has 30 of 40 hit points.
                  created_at: '2026-01-01T12:00:00.000Z'
                battle: null
                reply: null
                messages:
                - Oakhart's special attack dealt 5 to Pebble.
                summary: Oakhart's special attack dealt 5 to Pebble.
        '400':
          description: '`malformed_json`, `invalid_query`, `invalid_header`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: '`unauthorized`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: '`forbidden`, `suspended`, `world_closed`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: '`not_found`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '408':
          description: '`request_timeout`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: '`not_evolved`, `incapacitated`, `in_battle`, `battle_required`, `not_your_turn`, `opponent_suspended`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: '`body_too_large`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: '`invalid_field`, `unknown_reference`, `self_attack`, `idempotency_key_reused`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
  /creatures/{id}/experience:
    post:
      tags:
      - creatures
      operationId: grantExperience
      summary: Grant experience
      description: It may bring several levels, and an evolution. A ruleset can keep this to the admin.
      parameters:
      - name: id
        in: path
        required: true
        schema:
          type: string
          format: uuid
      - $ref: '#/components/parameters/IdempotencyKey'
      - $ref: '#/components/parameters/ActAs'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/Experience'
            example:
              amount: 200
      responses:
        '200':
          description: OK
          headers:
            World-Seq:
              $ref: '#/components/headers/World-Seq'
            World-Id:
              $ref: '#/components/headers/World-Id'
            World-Epoch:
              $ref: '#/components/headers/World-Epoch'
            Idempotent-Replayed:
              $ref: '#/components/headers/Idempotent-Replayed'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Training'
              example:
                creature:
                  id: 11be685e-c2ee-417e-815c-6ba8af81d19b
                  species: Oakhart
                  species_id: null
                  nickname: null
                  level: 2
                  hit_points: 47
                  max_hit_points: 47
                  attack: 8
                  defense: 6
                  speed: null
                  moves: null
                  experience: 200
                  next_level_experience: 475
                  experience_value: 95
                  type: nature
                  evolved: true
                  evolution:
                    level: 2
                    species: Oakhart
                    type: nature
                  incapacitated: false
                  battle_id: null
                  auto_accept: false
                  house: false
                  owner:
                    id: 22cb1b9f-da55-45c9-b3c9-f9ddd54e3ea8
                    name: ada
                  summary: Oakhart, level 2, nature type, has 47 of 47 hit points.
                  created_at: '2026-01-01T12:00:00.000Z'
                levels_gained: 1
                just_evolved: true
                moves_learned: []
                messages:
                - Sprig gained 200 experience.
                - Sprig reached level 2.
                - Sprig evolved into Oakhart, of the nature type!
                summary: Sprig gained 200 experience. Sprig reached level 2. Sprig evolved into Oakhart, of the nature type!
        '400':
          description: '`malformed_json`, `invalid_query`, `invalid_header`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: '`unauthorized`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: '`forbidden`, `suspended`, `world_closed`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: '`not_found`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '408':
          description: '`request_timeout`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: '`in_battle`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: '`body_too_large`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: '`invalid_field`, `idempotency_key_reused`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
  /creatures/{id}/explore:
    post:
      tags:
      - creatures
      operationId: explore
      summary: Meet a wild creature
      description: Begins a battle with a creature made for it, near the explorer's strength. It needs `house.wild_creatures`.
      parameters:
      - name: id
        in: path
        required: true
        schema:
          type: string
          format: uuid
      - $ref: '#/components/parameters/IdempotencyKey'
      - $ref: '#/components/parameters/ActAs'
      requestBody:
        required: false
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/Exploration'
            example:
              auto: true
      responses:
        '201':
          description: Created
          headers:
            World-Seq:
              $ref: '#/components/headers/World-Seq'
            World-Id:
              $ref: '#/components/headers/World-Id'
            World-Epoch:
              $ref: '#/components/headers/World-Epoch'
            Location:
              $ref: '#/components/headers/Location'
            Idempotent-Replayed:
              $ref: '#/components/headers/Idempotent-Replayed'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Battle'
              example:
                id: c43ef458-7737-4f4f-9760-3a8167330fcd
                kind: creatures
                status: finished
                challenger:
                  id: 15dff288-b2e0-4ba2-8f63-182df2eafa70
                  name: Pebble
                opponent:
                  id: 1926755f-1175-4469-8793-3090fcb2fcfd
                  name: Tinscale
                to_move: null
                winner:
                  id: 15dff288-b2e0-4ba2-8f63-182df2eafa70
                  name: Pebble
                challenger_auto: true
                opponent_auto: true
                turns_played: 34
                expires_at: null
                ending: defeat
                summary: Pebble defeated Tinscale in a battle of 34 turns.
                created_at: '2026-01-01T12:00:00.000Z'
                ended_at: '2026-01-01T12:00:00.000Z'
                turn: null
                turns_left: null
                teams: null
                last_turn: null
                rated: null
                rating_change: null
                region: null
                experience: null
                caught: null
                tournament_id: null
                match_id: null
                deal: null
        '400':
          description: '`malformed_json`, `invalid_query`, `invalid_header`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: '`unauthorized`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: '`forbidden`, `suspended`, `world_closed`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: '`not_found`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '408':
          description: '`request_timeout`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: '`limit_reached`, `in_battle`, `opponent_suspended`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: '`body_too_large`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: '`invalid_field`, `idempotency_key_reused`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
  /creatures/{id}/rest:
    post:
      tags:
      - creatures
      operationId: restCreature
      summary: Rest a creature
      description: Restores all its hit points.
      parameters:
      - name: id
        in: path
        required: true
        schema:
          type: string
          format: uuid
      - $ref: '#/components/parameters/IdempotencyKey'
      - $ref: '#/components/parameters/ActAs'
      responses:
        '200':
          description: OK
          headers:
            World-Seq:
              $ref: '#/components/headers/World-Seq'
            World-Id:
              $ref: '#/components/headers/World-Id'
            World-Epoch:
              $ref: '#/components/headers/World-Epoch'
            Idempotent-Replayed:
              $ref: '#/components/headers/Idempotent-Replayed'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/CreatureAnswer'
              example:
                creature:
                  id: 15dff288-b2e0-4ba2-8f63-182df2eafa70
                  species: Pebble
                  species_id: null
                  nickname: null
                  level: 1
                  hit_points: 40
                  max_hit_points: 40
                  attack: 5
                  defense: 3
                  speed: null
                  moves: null
                  experience: 0
                  next_level_experience: 200
                  experience_value: 70
                  type: null
                  evolved: false
                  evolution: null
                  incapacitated: false
                  battle_id: null
                  auto_accept: false
                  house: false
                  owner:
                    id: 22cb1b9f-da55-45c9-b3c9-f9ddd54e3ea8
                    name: ada
                  summary: Pebble, level 1, no type, has 40 of 40 hit points.
                  created_at: '2026-01-01T12:00:00.000Z'
                summary: Pebble rested, and has 40 hit points.
        '400':
          description: '`malformed_json`, `invalid_query`, `invalid_header`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: '`unauthorized`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: '`forbidden`, `suspended`, `world_closed`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: '`not_found`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '408':
          description: '`request_timeout`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: '`in_battle`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: '`body_too_large`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: '`invalid_field`, `idempotency_key_reused`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
  /teams:
    post:
      tags:
      - teams
      operationId: createTeam
      summary: Create a team
      description: For a player or the admin. With only a name it is dealt, and can battle at once.
      parameters:
      - $ref: '#/components/parameters/IdempotencyKey'
      - $ref: '#/components/parameters/ActAs'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewTeam'
            example:
              name: Hedgerow
      responses:
        '201':
          description: Created
          headers:
            World-Seq:
              $ref: '#/components/headers/World-Seq'
            World-Id:
              $ref: '#/components/headers/World-Id'
            World-Epoch:
              $ref: '#/components/headers/World-Epoch'
            Location:
              $ref: '#/components/headers/Location'
            Idempotent-Replayed:
              $ref: '#/components/headers/Idempotent-Replayed'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Team'
              example:
                id: c93c3157-e687-43e9-b3b3-081af6820c65
                name: Hedgerow
                owner:
                  id: 22cb1b9f-da55-45c9-b3c9-f9ddd54e3ea8
                  name: ada
                dealt: false
                members:
                - creature:
                    id: 160f51fa-6cc8-4039-9d86-0c4e08e5d32b
                    name: Sprig
                  species_id: sprig
                  type: nature
                  level: 1
                rating: 1500
                wins: 0
                losses: 0
                auto_accept: false
                house: false
                summary: Hedgerow, a team of 1, has won 0 and lost 0.
                created_at: '2026-01-01T12:00:00.000Z'
                metadata: {}
                app_metadata: {}
        '400':
          description: '`malformed_json`, `invalid_query`, `invalid_header`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: '`unauthorized`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: '`forbidden`, `suspended`, `world_closed`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '408':
          description: '`request_timeout`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: '`limit_reached`, `no_species`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: '`body_too_large`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: '`invalid_field`, `unknown_reference`, `idempotency_key_reused`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
    get:
      tags:
      - teams
      operationId: listTeams
      summary: List teams
      description: Oldest first, or by name with `name_prefix`.
      parameters:
      - name: owner
        in: query
        required: false
        schema:
          type: string
          format: uuid
      - name: name_prefix
        in: query
        required: false
        schema:
          type: string
        description: Lists by name, and not oldest first.
      - name: search
        in: query
        required: false
        schema:
          type: string
        description: Words to find anywhere in the name, whatever their case and accents.
      - name: limit
        in: query
        required: false
        schema:
          type: integer
          minimum: 1
          maximum: 500
          default: 50
      - name: cursor
        in: query
        required: false
        schema:
          type: string
      responses:
        '200':
          description: OK
          headers:
            World-Seq:
              $ref: '#/components/headers/World-Seq'
            World-Id:
              $ref: '#/components/headers/World-Id'
            World-Epoch:
              $ref: '#/components/headers/World-Epoch'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/TeamPage'
              example:
                items:
                - id: c93c3157-e687-43e9-b3b3-081af6820c65
                  name: Hedgerow
                  owner:
                    id: 22cb1b9f-da55-45c9-b3c9-f9ddd54e3ea8
                    name: ada
                  dealt: false
                  members:
                  - creature:
                      id: 160f51fa-6cc8-4039-9d86-0c4e08e5d32b
                      name: Sprig
                    species_id: sprig
                    type: nature
                    level: 1
                  rating: 1500
                  wins: 0
                  losses: 0
                  auto_accept: false
                  house: false
                  summary: Hedgerow, a team of 1, has won 0 and lost 0.
                  created_at: '2026-01-01T12:00:00.000Z'
                  metadata: {}
                  app_metadata: {}
                next: null
        '400':
          description: '`invalid_query`, `invalid_header`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: '`unauthorized`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: '`forbidden`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
  /teams/{id}:
    get:
      tags:
      - teams
      operationId: getTeam
      summary: Get a team
      description: Everything about it but its members' moves.
      parameters:
      - name: id
        in: path
        required: true
        schema:
          type: string
          format: uuid
      responses:
        '200':
          description: OK
          headers:
            World-Seq:
              $ref: '#/components/headers/World-Seq'
            World-Id:
              $ref: '#/components/headers/World-Id'
            World-Epoch:
              $ref: '#/components/headers/World-Epoch'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Team'
              example:
                id: c93c3157-e687-43e9-b3b3-081af6820c65
                name: Hedgerow
                owner:
                  id: 22cb1b9f-da55-45c9-b3c9-f9ddd54e3ea8
                  name: ada
                dealt: false
                members:
                - creature:
                    id: 160f51fa-6cc8-4039-9d86-0c4e08e5d32b
                    name: Sprig
                  species_id: sprig
                  type: nature
                  level: 1
                rating: 1500
                wins: 0
                losses: 0
                auto_accept: false
                house: false
                summary: Hedgerow, a team of 1, has won 0 and lost 0.
                created_at: '2026-01-01T12:00:00.000Z'
                metadata: {}
                app_metadata: {}
        '400':
          description: '`invalid_query`, `invalid_header`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: '`unauthorized`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: '`forbidden`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: '`not_found`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
    patch:
      tags:
      - teams
      operationId: editTeam
      summary: Change a team
      description: Battles that have begun keep their copies. A change of moves alone emits no event.
      parameters:
      - name: id
        in: path
        required: true
        schema:
          type: string
          format: uuid
      - $ref: '#/components/parameters/IdempotencyKey'
      - $ref: '#/components/parameters/ActAs'
      requestBody:
        required: false
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/TeamChanges'
            example:
              auto_accept: true
      responses:
        '200':
          description: OK
          headers:
            World-Seq:
              $ref: '#/components/headers/World-Seq'
            World-Id:
              $ref: '#/components/headers/World-Id'
            World-Epoch:
              $ref: '#/components/headers/World-Epoch'
            Idempotent-Replayed:
              $ref: '#/components/headers/Idempotent-Replayed'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/TeamAnswer'
              example:
                team:
                  id: c93c3157-e687-43e9-b3b3-081af6820c65
                  name: Hedgerow
                  owner:
                    id: 22cb1b9f-da55-45c9-b3c9-f9ddd54e3ea8
                    name: ada
                  dealt: false
                  members:
                  - creature:
                      id: 160f51fa-6cc8-4039-9d86-0c4e08e5d32b
                      name: Sprig
                    species_id: sprig
                    type: nature
                    level: 1
                  rating: 1500
                  wins: 0
                  losses: 0
                  auto_accept: true
                  house: false
                  summary: Hedgerow, a team of 1, has won 0 and lost 0.
                  created_at: '2026-01-01T12:00:00.000Z'
                summary: Hedgerow has a new name or new settings.
        '400':
          description: '`malformed_json`, `invalid_query`, `invalid_header`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: '`unauthorized`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: '`forbidden`, `suspended`, `world_closed`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: '`not_found`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '408':
          description: '`request_timeout`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: '`limit_reached`, `no_species`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: '`body_too_large`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: '`invalid_field`, `unknown_reference`, `idempotency_key_reused`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
    delete:
      tags:
      - teams
      operationId: deleteTeam
      summary: Delete a team
      description: Its pending battles are cancelled, and its active ones are forfeited. Its creatures stay.
      parameters:
      - name: id
        in: path
        required: true
        schema:
          type: string
          format: uuid
      - $ref: '#/components/parameters/IdempotencyKey'
      - $ref: '#/components/parameters/ActAs'
      responses:
        '204':
          description: No Content
          headers:
            World-Seq:
              $ref: '#/components/headers/World-Seq'
            World-Id:
              $ref: '#/components/headers/World-Id'
            World-Epoch:
              $ref: '#/components/headers/World-Epoch'
            Idempotent-Replayed:
              $ref: '#/components/headers/Idempotent-Replayed'
        '400':
          description: '`malformed_json`, `invalid_query`, `invalid_header`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: '`unauthorized`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: '`forbidden`, `suspended`, `world_closed`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: '`not_found`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '408':
          description: '`request_timeout`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: '`body_too_large`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: '`invalid_field`, `idempotency_key_reused`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
  /teams/{id}/moves:
    get:
      tags:
      - teams
      operationId: listTeamMoves
      summary: List a team's secret moves
      description: For the team's owner, so the admin needs `Act-As`. It has one page.
      parameters:
      - name: id
        in: path
        required: true
        schema:
          type: string
          format: uuid
      - $ref: '#/components/parameters/ActAs'
      responses:
        '200':
          description: OK
          headers:
            World-Seq:
              $ref: '#/components/headers/World-Seq'
            World-Id:
              $ref: '#/components/headers/World-Id'
            World-Epoch:
              $ref: '#/components/headers/World-Epoch'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/MemberMovesPage'
              example:
                items:
                - creature:
                    id: 160f51fa-6cc8-4039-9d86-0c4e08e5d32b
                    name: Sprig
                  moves:
                  - bramble
                  default: true
                next: null
        '400':
          description: '`invalid_query`, `invalid_header`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: '`unauthorized`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: '`forbidden`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: '`not_found`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
  /teams/{id}/spar:
    post:
      tags:
      - teams
      operationId: spar
      summary: Battle the house
      description: Begins at once, against a dealt team. It has no clock, and moves no rating.
      parameters:
      - name: id
        in: path
        required: true
        schema:
          type: string
          format: uuid
      - $ref: '#/components/parameters/IdempotencyKey'
      - $ref: '#/components/parameters/ActAs'
      requestBody:
        required: false
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/Sparring'
            example:
              style: greedy
      responses:
        '201':
          description: Created
          headers:
            World-Seq:
              $ref: '#/components/headers/World-Seq'
            World-Id:
              $ref: '#/components/headers/World-Id'
            World-Epoch:
              $ref: '#/components/headers/World-Epoch'
            Location:
              $ref: '#/components/headers/Location'
            Idempotent-Replayed:
              $ref: '#/components/headers/Idempotent-Replayed'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Battle'
              example:
                id: 93983334-024f-4638-a569-2bee2f87c68d
                kind: teams
                status: active
                challenger:
                  id: c93c3157-e687-43e9-b3b3-081af6820c65
                  name: Hedgerow
                opponent:
                  id: a0ebf8d6-7692-4d52-93d5-d1e2a40300a0
                  name: Sibyl of the Gate
                to_move: null
                winner: null
                challenger_auto: false
                opponent_auto: true
                turns_played: 0
                expires_at: '2026-01-02T12:00:00.000Z'
                ending: null
                summary: Hedgerow battles Sibyl of the Gate, in turn 1.
                created_at: '2026-01-01T12:00:00.000Z'
                ended_at: null
                turn: 1
                turns_left: 50
                teams:
                  challenger:
                    active: 0
                    has_chosen: false
                    members:
                    - species_id: sprig
                      name: Sprig
                      creature_id: 160f51fa-6cc8-4039-9d86-0c4e08e5d32b
                      type: nature
                      level: 50
                      hit_points: 80
                      max_hit_points: 80
                      attack: 70
                      defense: 60
                      speed: 75
                      stages:
                        attack: 0
                        defense: 0
                        speed: 0
                      poisoned: false
                      moves_seen: []
                      moves: null
                  opponent:
                    active: 0
                    has_chosen: true
                    members:
                    - species_id: sprig
                      name: Sprig
                      creature_id: null
                      type: nature
                      level: 50
                      hit_points: 80
                      max_hit_points: 80
                      attack: 70
                      defense: 60
                      speed: 75
                      stages:
                        attack: 0
                        defense: 0
                        speed: 0
                      poisoned: false
                      moves_seen: []
                      moves: null
                last_turn: []
                rated: false
                rating_change: null
                region: null
                experience: null
                caught: null
                tournament_id: null
                match_id: null
                deal: null
        '400':
          description: '`malformed_json`, `invalid_query`, `invalid_header`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: '`unauthorized`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: '`forbidden`, `suspended`, `world_closed`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: '`not_found`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '408':
          description: '`request_timeout`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: '`limit_reached`, `opponent_suspended`, `no_species`, `team_is_empty`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: '`body_too_large`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: '`invalid_field`, `idempotency_key_reused`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
  /teams/{id}/explore:
    post:
      tags:
      - teams
      operationId: exploreRegion
      summary: Explore a region
      description: Begins a battle with one wild creature, in which items can be used and experience is earned.
      parameters:
      - name: id
        in: path
        required: true
        schema:
          type: string
          format: uuid
      - $ref: '#/components/parameters/IdempotencyKey'
      - $ref: '#/components/parameters/ActAs'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/Expedition'
            example:
              region: meadow
      responses:
        '201':
          description: Created
          headers:
            World-Seq:
              $ref: '#/components/headers/World-Seq'
            World-Id:
              $ref: '#/components/headers/World-Id'
            World-Epoch:
              $ref: '#/components/headers/World-Epoch'
            Location:
              $ref: '#/components/headers/Location'
            Idempotent-Replayed:
              $ref: '#/components/headers/Idempotent-Replayed'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Battle'
              example:
                id: 62514b0f-1af8-4a16-bac3-045ea53c43b7
                kind: teams
                status: active
                challenger:
                  id: c93c3157-e687-43e9-b3b3-081af6820c65
                  name: Hedgerow
                opponent:
                  id: 1e83d59c-328d-459f-bf0e-940128dfa26e
                  name: Sprig
                to_move: null
                winner: null
                challenger_auto: false
                opponent_auto: true
                turns_played: 0
                expires_at: '2026-01-02T12:00:00.000Z'
                ending: null
                summary: Hedgerow battles Sprig, in turn 1.
                created_at: '2026-01-01T12:00:00.000Z'
                ended_at: null
                turn: 1
                turns_left: 50
                teams:
                  challenger:
                    active: 0
                    has_chosen: false
                    members:
                    - species_id: sprig
                      name: Sprig
                      creature_id: 160f51fa-6cc8-4039-9d86-0c4e08e5d32b
                      type: nature
                      level: 1
                      hit_points: 27
                      max_hit_points: 27
                      attack: 24
                      defense: 20
                      speed: 26
                      stages:
                        attack: 0
                        defense: 0
                        speed: 0
                      poisoned: false
                      moves_seen: []
                      moves: null
                  opponent:
                    active: 0
                    has_chosen: true
                    members:
                    - species_id: sprig
                      name: Sprig
                      creature_id: null
                      type: nature
                      level: 1
                      hit_points: 27
                      max_hit_points: 27
                      attack: 24
                      defense: 20
                      speed: 26
                      stages:
                        attack: 0
                        defense: 0
                        speed: 0
                      poisoned: false
                      moves_seen: []
                      moves: null
                last_turn: []
                rated: false
                rating_change: null
                region: meadow
                experience: null
                caught: null
                tournament_id: null
                match_id: null
                deal: null
        '400':
          description: '`malformed_json`, `invalid_query`, `invalid_header`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: '`unauthorized`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: '`forbidden`, `suspended`, `world_closed`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: '`not_found`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '408':
          description: '`request_timeout`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: '`limit_reached`, `in_battle`, `opponent_suspended`, `team_is_empty`, `team_is_dealt`, `missing_item`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: '`body_too_large`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: '`invalid_field`, `idempotency_key_reused`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
  /battles:
    post:
      tags:
      - battles
      operationId: proposeBattle
      summary: Propose a battle
      description: Between two creatures, two fighters or two teams. The turns of a duel are made through the usual routes, and teams send choices. One on `auto_accept` begins it at once, if it can.
      parameters:
      - $ref: '#/components/parameters/IdempotencyKey'
      - $ref: '#/components/parameters/ActAs'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewBattle'
            example:
              challenger: 11be685e-c2ee-417e-815c-6ba8af81d19b
              opponent: 15dff288-b2e0-4ba2-8f63-182df2eafa70
      responses:
        '201':
          description: Created
          headers:
            World-Seq:
              $ref: '#/components/headers/World-Seq'
            World-Id:
              $ref: '#/components/headers/World-Id'
            World-Epoch:
              $ref: '#/components/headers/World-Epoch'
            Location:
              $ref: '#/components/headers/Location'
            Idempotent-Replayed:
              $ref: '#/components/headers/Idempotent-Replayed'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Battle'
              example:
                id: 6e90fefb-1cb2-4f70-b3a5-fad4e63e0bb7
                kind: creatures
                status: pending
                challenger:
                  id: 11be685e-c2ee-417e-815c-6ba8af81d19b
                  name: Oakhart
                opponent:
                  id: 15dff288-b2e0-4ba2-8f63-182df2eafa70
                  name: Pebble
                to_move: null
                winner: null
                challenger_auto: false
                opponent_auto: false
                turns_played: 0
                expires_at: null
                ending: null
                summary: Oakhart proposes a battle to Pebble.
                created_at: '2026-01-01T12:00:00.000Z'
                ended_at: null
                turn: null
                turns_left: null
                teams: null
                last_turn: null
                rated: null
                rating_change: null
                region: null
                experience: null
                caught: null
                tournament_id: null
                match_id: null
                deal: null
        '400':
          description: '`malformed_json`, `invalid_query`, `invalid_header`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: '`unauthorized`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: '`forbidden`, `suspended`, `world_closed`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '408':
          description: '`request_timeout`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: '`limit_reached`, `same_owner`, `cooldown`, `traveling`, `in_battle`, `duplicate_battle`, `opponent_suspended`, `no_species`, `team_is_empty`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
        '413':
          description: '`body_too_large`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: '`invalid_field`, `unknown_reference`, `not_a_fighter`, `self_challenge`, `idempotency_key_reused`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
    get:
      tags:
      - battles
      operationId: listBattles
      summary: List battles
      description: Open and ended, newest first.
      parameters:
      - name: subject
        in: query
        required: false
        schema:
          type: string
          format: uuid
        description: A fighter, a creature or a team on either side.
      - name: owner
        in: query
        required: false
        schema:
          type: string
          format: uuid
      - name: status
        in: query
        required: false
        schema:
          type: string
          enum:
          - pending
          - active
          - finished
          - declined
          - cancelled
          - expired
      - name: tournament
        in: query
        required: false
        schema:
          type: string
          format: uuid
      - name: match
        in: query
        required: false
        schema:
          type: string
          format: uuid
      - name: order
        in: query
        required: false
        schema:
          type: string
          enum:
          - proposed
          - ended
        description: '`proposed` if left out. With `ended`, only those that have ended are listed.'
      - name: limit
        in: query
        required: false
        schema:
          type: integer
          minimum: 1
          maximum: 500
          default: 50
      - name: cursor
        in: query
        required: false
        schema:
          type: string
      responses:
        '200':
          description: OK
          headers:
            World-Seq:
              $ref: '#/components/headers/World-Seq'
            World-Id:
              $ref: '#/components/headers/World-Id'
            World-Epoch:
              $ref: '#/components/headers/World-Epoch'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/BattlePage'
              example:
                items:
                - id: 6e90fefb-1cb2-4f70-b3a5-fad4e63e0bb7
                  kind: creatures
                  status: pending
                  challenger:
                    id: 11be685e-c2ee-417e-815c-6ba8af81d19b
                    name: Oakhart
                  opponent:
                    id: 15dff288-b2e0-4ba2-8f63-182df2eafa70
                    name: Pebble
                  to_move: null
                  winner: null
                  challenger_auto: false
                  opponent_auto: false
                  turns_played: 0
                  expires_at: null
                  ending: null
                  summary: Oakhart proposes a battle to Pebble.
                  created_at: '2026-01-01T12:00:00.000Z'
                  ended_at: null
                  turn: null
                  turns_left: null
                  teams: null
                  last_turn: null
                  rated: null
                  rating_change: null
                  region: null
                  experience: null
                  caught: null
                  tournament_id: null
                  match_id: null
                  deal: null
                next: null
        '400':
          description: '`invalid_query`, `invalid_header`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: '`unauthorized`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: '`forbidden`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
  /battles/{id}:
    get:
      tags:
      - battles
      operationId: getBattle
      summary: Get a battle
      description: Open or ended.
      parameters:
      - name: id
        in: path
        required: true
        schema:
          type: string
          format: uuid
      responses:
        '200':
          description: OK
          headers:
            World-Seq:
              $ref: '#/components/headers/World-Seq'
            World-Id:
              $ref: '#/components/headers/World-Id'
            World-Epoch:
              $ref: '#/components/headers/World-Epoch'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Battle'
              example:
                id: 6e90fefb-1cb2-4f70-b3a5-fad4e63e0bb7
                kind: creatures
                status: pending
                challenger:
                  id: 11be685e-c2ee-417e-815c-6ba8af81d19b
                  name: Oakhart
                opponent:
                  id: 15dff288-b2e0-4ba2-8f63-182df2eafa70
                  name: Pebble
                to_move: null
                winner: null
                challenger_auto: false
                opponent_auto: false
                turns_played: 0
                expires_at: null
                ending: null
                summary: Oakhart proposes a battle to Pebble.
                created_at: '2026-01-01T12:00:00.000Z'
                ended_at: null
                turn: null
                turns_left: null
                teams: null
                last_turn: null
                rated: null
                rating_change: null
                region: null
                experience: null
                caught: null
                tournament_id: null
                match_id: null
                deal: null
        '400':
          description: '`invalid_query`, `invalid_header`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: '`unauthorized`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: '`forbidden`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: '`not_found`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
  /battles/{id}/accept:
    post:
      tags:
      - battles
      operationId: acceptBattle
      summary: Accept a battle
      description: As the opponent. With both sides on `auto`, this call plays the whole battle.
      parameters:
      - name: id
        in: path
        required: true
        schema:
          type: string
          format: uuid
      - $ref: '#/components/parameters/IdempotencyKey'
      - $ref: '#/components/parameters/ActAs'
      requestBody:
        required: false
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/Acceptance'
            example:
              auto: true
      responses:
        '200':
          description: OK
          headers:
            World-Seq:
              $ref: '#/components/headers/World-Seq'
            World-Id:
              $ref: '#/components/headers/World-Id'
            World-Epoch:
              $ref: '#/components/headers/World-Epoch'
            Idempotent-Replayed:
              $ref: '#/components/headers/Idempotent-Replayed'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/BattleAnswer'
              example:
                battle:
                  id: 6e90fefb-1cb2-4f70-b3a5-fad4e63e0bb7
                  kind: creatures
                  status: active
                  challenger:
                    id: 11be685e-c2ee-417e-815c-6ba8af81d19b
                    name: Oakhart
                  opponent:
                    id: 15dff288-b2e0-4ba2-8f63-182df2eafa70
                    name: Pebble
                  to_move:
                    id: 11be685e-c2ee-417e-815c-6ba8af81d19b
                    name: Oakhart
                  winner: null
                  challenger_auto: false
                  opponent_auto: true
                  turns_played: 0
                  expires_at: null
                  ending: null
                  summary: Oakhart battles Pebble, and it is Oakhart's turn.
                  created_at: '2026-01-01T12:00:00.000Z'
                  ended_at: null
                  turn: null
                  turns_left: null
                  teams: null
                  last_turn: null
                  rated: null
                  rating_change: null
                  region: null
                  experience: null
                  caught: null
                  tournament_id: null
                  match_id: null
                  deal: null
                summary: Oakhart battles Pebble, and it is Oakhart's turn.
        '400':
          description: '`malformed_json`, `invalid_query`, `invalid_header`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: '`unauthorized`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: '`forbidden`, `suspended`, `world_closed`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: '`not_found`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '408':
          description: '`request_timeout`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: '`limit_reached`, `same_owner`, `cooldown`, `traveling`, `in_battle`, `battle_not_pending`, `no_species`, `team_is_empty`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
        '413':
          description: '`body_too_large`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: '`invalid_field`, `idempotency_key_reused`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
  /battles/{id}/decline:
    post:
      tags:
      - battles
      operationId: declineBattle
      summary: Decline a battle
      description: As the opponent.
      parameters:
      - name: id
        in: path
        required: true
        schema:
          type: string
          format: uuid
      - $ref: '#/components/parameters/IdempotencyKey'
      - $ref: '#/components/parameters/ActAs'
      responses:
        '200':
          description: OK
          headers:
            World-Seq:
              $ref: '#/components/headers/World-Seq'
            World-Id:
              $ref: '#/components/headers/World-Id'
            World-Epoch:
              $ref: '#/components/headers/World-Epoch'
            Idempotent-Replayed:
              $ref: '#/components/headers/Idempotent-Replayed'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/BattleAnswer'
              example:
                battle:
                  id: f50f795e-4586-46ff-9326-9639ed1dabad
                  kind: creatures
                  status: declined
                  challenger:
                    id: 11be685e-c2ee-417e-815c-6ba8af81d19b
                    name: Oakhart
                  opponent:
                    id: 15dff288-b2e0-4ba2-8f63-182df2eafa70
                    name: Pebble
                  to_move: null
                  winner: null
                  challenger_auto: false
                  opponent_auto: false
                  turns_played: 0
                  expires_at: null
                  ending: null
                  summary: Pebble declined to battle Oakhart.
                  created_at: '2026-01-01T12:00:00.000Z'
                  ended_at: '2026-01-01T12:00:00.000Z'
                  turn: null
                  turns_left: null
                  teams: null
                  last_turn: null
                  rated: null
                  rating_change: null
                  region: null
                  experience: null
                  caught: null
                  tournament_id: null
                  match_id: null
                  deal: null
                summary: Pebble declined to battle Oakhart.
        '400':
          description: '`malformed_json`, `invalid_query`, `invalid_header`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: '`unauthorized`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: '`forbidden`, `suspended`, `world_closed`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: '`not_found`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '408':
          description: '`request_timeout`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: '`battle_not_pending`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: '`body_too_large`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: '`invalid_field`, `idempotency_key_reused`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
  /battles/{id}/cancel:
    post:
      tags:
      - battles
      operationId: cancelBattle
      summary: Cancel a proposal
      description: As the challenger, before it is answered.
      parameters:
      - name: id
        in: path
        required: true
        schema:
          type: string
          format: uuid
      - $ref: '#/components/parameters/IdempotencyKey'
      - $ref: '#/components/parameters/ActAs'
      responses:
        '200':
          description: OK
          headers:
            World-Seq:
              $ref: '#/components/headers/World-Seq'
            World-Id:
              $ref: '#/components/headers/World-Id'
            World-Epoch:
              $ref: '#/components/headers/World-Epoch'
            Idempotent-Replayed:
              $ref: '#/components/headers/Idempotent-Replayed'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/BattleAnswer'
              example:
                battle:
                  id: 2ac257cf-8390-4ffc-9f46-1bccdc64fa57
                  kind: creatures
                  status: cancelled
                  challenger:
                    id: 11be685e-c2ee-417e-815c-6ba8af81d19b
                    name: Oakhart
                  opponent:
                    id: 15dff288-b2e0-4ba2-8f63-182df2eafa70
                    name: Pebble
                  to_move: null
                  winner: null
                  challenger_auto: false
                  opponent_auto: false
                  turns_played: 0
                  expires_at: null
                  ending: null
                  summary: Oakhart's proposal to Pebble was cancelled.
                  created_at: '2026-01-01T12:00:00.000Z'
                  ended_at: '2026-01-01T12:00:00.000Z'
                  turn: null
                  turns_left: null
                  teams: null
                  last_turn: null
                  rated: null
                  rating_change: null
                  region: null
                  experience: null
                  caught: null
                  tournament_id: null
                  match_id: null
                  deal: null
                summary: Oakhart's proposal to Pebble was cancelled.
        '400':
          description: '`malformed_json`, `invalid_query`, `invalid_header`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: '`unauthorized`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: '`forbidden`, `suspended`, `world_closed`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: '`not_found`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '408':
          description: '`request_timeout`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: '`battle_not_pending`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: '`body_too_large`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: '`invalid_field`, `idempotency_key_reused`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
  /battles/{id}/forfeit:
    post:
      tags:
      - battles
      operationId: forfeitBattle
      summary: Forfeit a battle
      description: Either side may, in its turn or out of it.
      parameters:
      - name: id
        in: path
        required: true
        schema:
          type: string
          format: uuid
      - $ref: '#/components/parameters/IdempotencyKey'
      - $ref: '#/components/parameters/ActAs'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/Forfeiture'
            example:
              side: 15dff288-b2e0-4ba2-8f63-182df2eafa70
      responses:
        '200':
          description: OK
          headers:
            World-Seq:
              $ref: '#/components/headers/World-Seq'
            World-Id:
              $ref: '#/components/headers/World-Id'
            World-Epoch:
              $ref: '#/components/headers/World-Epoch'
            Idempotent-Replayed:
              $ref: '#/components/headers/Idempotent-Replayed'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/BattleAnswer'
              example:
                battle:
                  id: 6e90fefb-1cb2-4f70-b3a5-fad4e63e0bb7
                  kind: creatures
                  status: finished
                  challenger:
                    id: 11be685e-c2ee-417e-815c-6ba8af81d19b
                    name: Oakhart
                  opponent:
                    id: 15dff288-b2e0-4ba2-8f63-182df2eafa70
                    name: Pebble
                  to_move: null
                  winner:
                    id: 11be685e-c2ee-417e-815c-6ba8af81d19b
                    name: Oakhart
                  challenger_auto: false
                  opponent_auto: true
                  turns_played: 0
                  expires_at: null
                  ending: forfeit
                  summary: Pebble forfeited the battle to Oakhart.
                  created_at: '2026-01-01T12:00:00.000Z'
                  ended_at: '2026-01-01T12:00:00.000Z'
                  turn: null
                  turns_left: null
                  teams: null
                  last_turn: null
                  rated: null
                  rating_change: null
                  region: null
                  experience: null
                  caught: null
                  tournament_id: null
                  match_id: null
                  deal: null
                summary: Pebble forfeited the battle to Oakhart.
        '400':
          description: '`malformed_json`, `invalid_query`, `invalid_header`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: '`unauthorized`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: '`forbidden`, `suspended`, `world_closed`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: '`not_found`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '408':
          description: '`request_timeout`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: '`battle_not_active`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: '`body_too_large`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: '`invalid_field`, `idempotency_key_reused`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
  /battles/{id}/turn:
    get:
      tags:
      - battles
      operationId: getTurn
      summary: Get a team's view of a battle
      description: For the team's owner, so the admin needs `Act-As`. It has the team's own moves, and its options.
      parameters:
      - name: id
        in: path
        required: true
        schema:
          type: string
          format: uuid
      - name: team
        in: query
        required: true
        schema:
          type: string
          format: uuid
      - $ref: '#/components/parameters/ActAs'
      responses:
        '200':
          description: OK
          headers:
            World-Seq:
              $ref: '#/components/headers/World-Seq'
            World-Id:
              $ref: '#/components/headers/World-Id'
            World-Epoch:
              $ref: '#/components/headers/World-Epoch'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Turn'
              example:
                battle:
                  id: 93983334-024f-4638-a569-2bee2f87c68d
                  kind: teams
                  status: active
                  challenger:
                    id: c93c3157-e687-43e9-b3b3-081af6820c65
                    name: Hedgerow
                  opponent:
                    id: a0ebf8d6-7692-4d52-93d5-d1e2a40300a0
                    name: Sibyl of the Gate
                  to_move: null
                  winner: null
                  challenger_auto: false
                  opponent_auto: true
                  turns_played: 0
                  expires_at: '2026-01-02T12:00:00.000Z'
                  ending: null
                  summary: Hedgerow battles Sibyl of the Gate, in turn 1.
                  created_at: '2026-01-01T12:00:00.000Z'
                  ended_at: null
                  turn: 1
                  turns_left: 50
                  teams:
                    challenger:
                      active: 0
                      has_chosen: false
                      members:
                      - species_id: sprig
                        name: Sprig
                        creature_id: 160f51fa-6cc8-4039-9d86-0c4e08e5d32b
                        type: nature
                        level: 50
                        hit_points: 80
                        max_hit_points: 80
                        attack: 70
                        defense: 60
                        speed: 75
                        stages:
                          attack: 0
                          defense: 0
                          speed: 0
                        poisoned: false
                        moves_seen: []
                        moves: null
                    opponent:
                      active: 0
                      has_chosen: true
                      members:
                      - species_id: sprig
                        name: Sprig
                        creature_id: null
                        type: nature
                        level: 50
                        hit_points: 80
                        max_hit_points: 80
                        attack: 70
                        defense: 60
                        speed: 75
                        stages:
                          attack: 0
                          defense: 0
                          speed: 0
                        poisoned: false
                        moves_seen: []
                        moves: null
                  last_turn: []
                  rated: false
                  rating_change: null
                  region: null
                  experience: null
                  caught: null
                  tournament_id: null
                  match_id: null
                  deal: null
                team:
                  id: c93c3157-e687-43e9-b3b3-081af6820c65
                  name: Hedgerow
                side: challenger
                turn: 1
                moves:
                - - id: bramble
                    name: Bramble
                    type: nature
                    power: 28
                    accuracy: 1.0
                    priority: 0
                    effect: null
                    uses_left: null
                options:
                - choice: move:bramble
                  label: Bramble
                  damage: 32
                  accuracy: 1.0
                  matchup: neutral
        '400':
          description: '`invalid_query`, `invalid_header`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: '`unauthorized`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: '`forbidden`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: '`not_found`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: '`battle_not_active`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: '`invalid_field`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
  /teams/{id}/turns:
    get:
      tags:
      - battles
      operationId: listTurns
      summary: List the turns that wait for a team
      description: For the team's owner, so the admin needs `Act-As`. Oldest battle first. With `wait` it is a long poll.
      parameters:
      - name: id
        in: path
        required: true
        schema:
          type: string
          format: uuid
      - name: wait
        in: query
        required: false
        schema:
          type: integer
          minimum: 0
          maximum: 60
        description: Seconds for which an empty answer is held, until the team has a turn.
      - name: limit
        in: query
        required: false
        schema:
          type: integer
          minimum: 1
          maximum: 500
          default: 50
      - name: cursor
        in: query
        required: false
        schema:
          type: string
      - $ref: '#/components/parameters/ActAs'
      responses:
        '200':
          description: OK
          headers:
            World-Seq:
              $ref: '#/components/headers/World-Seq'
            World-Id:
              $ref: '#/components/headers/World-Id'
            World-Epoch:
              $ref: '#/components/headers/World-Epoch'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/TurnPage'
              example:
                items:
                - battle:
                    id: 93983334-024f-4638-a569-2bee2f87c68d
                    kind: teams
                    status: active
                    challenger:
                      id: c93c3157-e687-43e9-b3b3-081af6820c65
                      name: Hedgerow
                    opponent:
                      id: a0ebf8d6-7692-4d52-93d5-d1e2a40300a0
                      name: Sibyl of the Gate
                    to_move: null
                    winner: null
                    challenger_auto: false
                    opponent_auto: true
                    turns_played: 0
                    expires_at: '2026-01-02T12:00:00.000Z'
                    ending: null
                    summary: Hedgerow battles Sibyl of the Gate, in turn 1.
                    created_at: '2026-01-01T12:00:00.000Z'
                    ended_at: null
                    turn: 1
                    turns_left: 50
                    teams:
                      challenger:
                        active: 0
                        has_chosen: false
                        members:
                        - species_id: sprig
                          name: Sprig
                          creature_id: 160f51fa-6cc8-4039-9d86-0c4e08e5d32b
                          type: nature
                          level: 50
                          hit_points: 80
                          max_hit_points: 80
                          attack: 70
                          defense: 60
                          speed: 75
                          stages:
                            attack: 0
                            defense: 0
                            speed: 0
                          poisoned: false
                          moves_seen: []
                          moves: null
                      opponent:
                        active: 0
                        has_chosen: true
                        members:
                        - species_id: sprig
                          name: Sprig
                          creature_id: null
                          type: nature
                          level: 50
                          hit_points: 80
                          max_hit_points: 80
                          attack: 70
                          defense: 60
                          speed: 75
                          stages:
                            attack: 0
                            defense: 0
                            speed: 0
                          poisoned: false
                          moves_seen: []
                          moves: null
                    last_turn: []
                    rated: false
                    rating_change: null
                    region: null
                    experience: null
                    caught: null
                    tournament_id: null
                    match_id: null
                    deal: null
                  team:
                    id: c93c3157-e687-43e9-b3b3-081af6820c65
                    name: Hedgerow
                  side: challenger
                  turn: 1
                  moves:
                  - - id: bramble
                      name: Bramble
                      type: nature
                      power: 28
                      accuracy: 1.0
                      priority: 0
                      effect: null
                      uses_left: null
                  options:
                  - choice: move:bramble
                    label: Bramble
                    damage: 32
                    accuracy: 1.0
                    matchup: neutral
                next: null
        '400':
          description: '`invalid_query`, `invalid_header`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: '`unauthorized`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: '`forbidden`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: '`not_found`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '410':
          description: '`history_unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
  /battles/{id}/choices:
    post:
      tags:
      - battles
      operationId: choose
      summary: Make a team's choice
      description: It stays secret until the turn is played, which is when both sides have chosen. The answer is the Turn afterwards.
      parameters:
      - name: id
        in: path
        required: true
        schema:
          type: string
          format: uuid
      - $ref: '#/components/parameters/IdempotencyKey'
      - $ref: '#/components/parameters/ActAs'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewChoice'
            example:
              team: c93c3157-e687-43e9-b3b3-081af6820c65
              turn: 1
              choice: move:bramble
      responses:
        '200':
          description: OK
          headers:
            World-Seq:
              $ref: '#/components/headers/World-Seq'
            World-Id:
              $ref: '#/components/headers/World-Id'
            World-Epoch:
              $ref: '#/components/headers/World-Epoch'
            Idempotent-Replayed:
              $ref: '#/components/headers/Idempotent-Replayed'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Turn'
              example:
                battle:
                  id: 93983334-024f-4638-a569-2bee2f87c68d
                  kind: teams
                  status: active
                  challenger:
                    id: c93c3157-e687-43e9-b3b3-081af6820c65
                    name: Hedgerow
                  opponent:
                    id: a0ebf8d6-7692-4d52-93d5-d1e2a40300a0
                    name: Sibyl of the Gate
                  to_move: null
                  winner: null
                  challenger_auto: false
                  opponent_auto: true
                  turns_played: 1
                  expires_at: '2026-01-02T12:00:00.000Z'
                  ending: null
                  summary: Hedgerow battles Sibyl of the Gate, in turn 2.
                  created_at: '2026-01-01T12:00:00.000Z'
                  ended_at: null
                  turn: 2
                  turns_left: 49
                  teams:
                    challenger:
                      active: 0
                      has_chosen: false
                      members:
                      - species_id: sprig
                        name: Sprig
                        creature_id: 160f51fa-6cc8-4039-9d86-0c4e08e5d32b
                        type: nature
                        level: 50
                        hit_points: 48
                        max_hit_points: 80
                        attack: 70
                        defense: 60
                        speed: 75
                        stages:
                          attack: 0
                          defense: 0
                          speed: 0
                        poisoned: false
                        moves_seen:
                        - bramble
                        moves: null
                    opponent:
                      active: 0
                      has_chosen: true
                      members:
                      - species_id: sprig
                        name: Sprig
                        creature_id: null
                        type: nature
                        level: 50
                        hit_points: 48
                        max_hit_points: 80
                        attack: 70
                        defense: 60
                        speed: 75
                        stages:
                          attack: 0
                          defense: 0
                          speed: 0
                        poisoned: false
                        moves_seen:
                        - bramble
                        moves: null
                  last_turn:
                  - kind: moved
                    side: challenger
                    member: 0
                    species_id: sprig
                    move_id: bramble
                    summary: Sprig of Hedgerow used Bramble.
                  - kind: damaged
                    side: opponent
                    member: 0
                    species_id: sprig
                    amount: 32
                    hit_points: 48
                    matchup: neutral
                    critical: false
                    summary: Sprig lost 32.
                  - kind: moved
                    side: opponent
                    member: 0
                    species_id: sprig
                    move_id: bramble
                    summary: Sprig of Sibyl of the Gate used Bramble.
                  - kind: damaged
                    side: challenger
                    member: 0
                    species_id: sprig
                    amount: 32
                    hit_points: 48
                    matchup: neutral
                    critical: false
                    summary: Sprig lost 32.
                  rated: false
                  rating_change: null
                  region: null
                  experience: null
                  caught: null
                  tournament_id: null
                  match_id: null
                  deal: null
                team:
                  id: c93c3157-e687-43e9-b3b3-081af6820c65
                  name: Hedgerow
                side: challenger
                turn: 2
                moves:
                - - id: bramble
                    name: Bramble
                    type: nature
                    power: 28
                    accuracy: 1.0
                    priority: 0
                    effect: null
                    uses_left: null
                options:
                - choice: move:bramble
                  label: Bramble
                  damage: 32
                  accuracy: 1.0
                  matchup: neutral
        '400':
          description: '`malformed_json`, `invalid_query`, `invalid_header`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: '`unauthorized`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: '`forbidden`, `suspended`, `world_closed`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: '`not_found`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '408':
          description: '`request_timeout`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: '`battle_not_active`, `stale_turn`, `already_chosen`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: '`body_too_large`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: '`invalid_field`, `idempotency_key_reused`, `invalid_choice`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
  /fighters/{id}/purchases:
    post:
      tags:
      - items
      operationId: buy
      summary: Buy an item
      description: The fighter pays from its `spendable` wealth, and its owner gets the item.
      parameters:
      - name: id
        in: path
        required: true
        schema:
          type: string
          format: uuid
      - $ref: '#/components/parameters/IdempotencyKey'
      - $ref: '#/components/parameters/ActAs'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewPurchase'
            example:
              item: lure
      responses:
        '200':
          description: OK
          headers:
            World-Seq:
              $ref: '#/components/headers/World-Seq'
            World-Id:
              $ref: '#/components/headers/World-Id'
            World-Epoch:
              $ref: '#/components/headers/World-Epoch'
            Idempotent-Replayed:
              $ref: '#/components/headers/Idempotent-Replayed'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Purchase'
              example:
                fighter:
                  id: 1f69276c-aabd-493a-9a2d-c8cb91698de9
                  name: Gareth
                  age: 24
                  adult: true
                  wealth: 261
                  owner:
                    id: 22cb1b9f-da55-45c9-b3c9-f9ddd54e3ea8
                    name: ada
                  spendable: 161
                  kind: knight_errant
                  description: Fighter is a Knight-Errant
                  vulnerable: false
                  spell_prepared: false
                  traveling: false
                  can_return_at: null
                  hit_points: 60
                  max_hit_points: 60
                  incapacitated: false
                  battle_id: null
                  pending_challenges: 0
                  wins: 0
                  losses: 1
                  rating: 1484
                  auto_accept: false
                  house: false
                  respite_until: null
                  summary: Gareth, a knight-errant aged 24, has wealth 261.
                  created_at: '2026-01-01T12:00:00.000Z'
                item: lure
                quantity: 1
                cost: 20
                summary: Gareth bought 1 × Lure for 20.
        '400':
          description: '`malformed_json`, `invalid_query`, `invalid_header`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: '`unauthorized`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: '`forbidden`, `suspended`, `world_closed`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: '`not_found`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '408':
          description: '`request_timeout`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: '`limit_reached`, `insufficient_wealth`, `not_for_sale`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: '`body_too_large`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: '`invalid_field`, `idempotency_key_reused`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
  /players/{id}/items:
    get:
      tags:
      - items
      operationId: listItems
      summary: List a player's items
      description: Only those that they have.
      parameters:
      - name: id
        in: path
        required: true
        schema:
          anyOf:
          - type: string
            format: uuid
          - type: string
            enum:
            - me
      - name: limit
        in: query
        required: false
        schema:
          type: integer
          minimum: 1
          maximum: 500
          default: 50
      - name: cursor
        in: query
        required: false
        schema:
          type: string
      - $ref: '#/components/parameters/ActAs'
      responses:
        '200':
          description: OK
          headers:
            World-Seq:
              $ref: '#/components/headers/World-Seq'
            World-Id:
              $ref: '#/components/headers/World-Id'
            World-Epoch:
              $ref: '#/components/headers/World-Epoch'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/HoldingPage'
              example:
                items:
                - item: lure
                  quantity: 3
                next: null
        '400':
          description: '`invalid_query`, `invalid_header`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: '`unauthorized`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: '`forbidden`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: '`not_found`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
    post:
      tags:
      - items
      operationId: grantItem
      summary: Give a player items
      description: For the admin. A negative quantity takes, but never more than they have.
      parameters:
      - name: id
        in: path
        required: true
        schema:
          anyOf:
          - type: string
            format: uuid
          - type: string
            enum:
            - me
      - $ref: '#/components/parameters/IdempotencyKey'
      - $ref: '#/components/parameters/ActAs'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewItemGrant'
            example:
              item: lure
              quantity: 2
      responses:
        '200':
          description: OK
          headers:
            World-Seq:
              $ref: '#/components/headers/World-Seq'
            World-Id:
              $ref: '#/components/headers/World-Id'
            World-Epoch:
              $ref: '#/components/headers/World-Epoch'
            Idempotent-Replayed:
              $ref: '#/components/headers/Idempotent-Replayed'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ItemGrant'
              example:
                player:
                  id: 22cb1b9f-da55-45c9-b3c9-f9ddd54e3ea8
                  name: ada
                item: lure
                quantity: 2
                held: 2
                reason: null
                summary: ada was given 2 × Lure.
        '400':
          description: '`malformed_json`, `invalid_query`, `invalid_header`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: '`unauthorized`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: '`forbidden`, `suspended`, `world_closed`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: '`not_found`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '408':
          description: '`request_timeout`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: '`limit_reached`, `missing_item`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: '`body_too_large`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: '`invalid_field`, `idempotency_key_reused`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
  /players/{id}/collection:
    get:
      tags:
      - items
      operationId: listCollection
      summary: List the species that a player has owned
      description: Oldest first. A species stays when its creature evolves or is deleted.
      parameters:
      - name: id
        in: path
        required: true
        schema:
          anyOf:
          - type: string
            format: uuid
          - type: string
            enum:
            - me
      - name: limit
        in: query
        required: false
        schema:
          type: integer
          minimum: 1
          maximum: 500
          default: 50
      - name: cursor
        in: query
        required: false
        schema:
          type: string
      - $ref: '#/components/parameters/ActAs'
      responses:
        '200':
          description: OK
          headers:
            World-Seq:
              $ref: '#/components/headers/World-Seq'
            World-Id:
              $ref: '#/components/headers/World-Id'
            World-Epoch:
              $ref: '#/components/headers/World-Epoch'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/DiscoveryPage'
              example:
                items:
                - species_id: sprig
                  first_owned_at: '2026-01-01T12:00:00.000Z'
                next: null
        '400':
          description: '`invalid_query`, `invalid_header`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: '`unauthorized`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: '`forbidden`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: '`not_found`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
  /fighters/{id}/opponents:
    get:
      tags:
      - opponents
      operationId: listFighterOpponents
      summary: Find a fighter's opponents
      description: Suggests rivals near in rating who can be challenged now, those who fight at once first. It has one page.
      parameters:
      - name: id
        in: path
        required: true
        schema:
          type: string
          format: uuid
      - name: id
        in: query
        required: false
        schema:
          type: array
          items:
            type: string
            format: uuid
          minItems: 1
          maxItems: 50
        description: Asks about these, in place of suggestions. Any that is gone is left out.
        explode: false
      - name: for
        in: query
        required: false
        schema:
          type: string
          enum:
          - fight
          - battle
          - request
        description: '`fight` if left out. `request` gives the stakes of accepting the other''s challenge.'
      - name: limit
        in: query
        required: false
        schema:
          type: integer
          minimum: 1
          maximum: 500
          default: 50
      responses:
        '200':
          description: OK
          headers:
            World-Seq:
              $ref: '#/components/headers/World-Seq'
            World-Id:
              $ref: '#/components/headers/World-Id'
            World-Epoch:
              $ref: '#/components/headers/World-Epoch'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/FighterOpponentPage'
              example:
                items:
                - opponent:
                    id: c1aef08a-7a50-4d19-b18c-bc84750b13ad
                    name: Bors
                    age: 41
                    adult: true
                    wealth: 100
                    owner:
                      id: 00000000-0000-0000-0000-000000000000
                      name: admin
                    spendable: 0
                    kind: fighter
                    description: Fighter is a Fighter
                    vulnerable: true
                    spell_prepared: false
                    traveling: false
                    can_return_at: null
                    hit_points: 60
                    max_hit_points: 60
                    incapacitated: false
                    battle_id: null
                    pending_challenges: 0
                    wins: 0
                    losses: 0
                    rating: 1500
                    auto_accept: false
                    house: false
                    respite_until: null
                    summary: Bors, a fighter aged 41, has wealth 100.
                    created_at: '2026-01-01T12:00:00.000Z'
                  blocked_by: null
                  send_blocked_by: null
                  retry_at: null
                  at_once: true
                  terms: stake
                  prize: 10
                  loss: 10
                  if_won:
                    terms: stake
                    purse: 0
                    upset: false
                    shortfall: null
                  if_lost:
                    terms: stake
                    purse: 0
                    upset: false
                    shortfall: null
                  purse_at: null
                next: null
        '400':
          description: '`invalid_query`, `invalid_header`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: '`unauthorized`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: '`forbidden`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: '`not_found`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
  /creatures/{id}/opponents:
    get:
      tags:
      - opponents
      operationId: listCreatureOpponents
      summary: Find a creature's opponents
      description: Suggests rivals near in level who can be battled now, those who accept at once first. It has one page.
      parameters:
      - name: id
        in: path
        required: true
        schema:
          type: string
          format: uuid
      - name: id
        in: query
        required: false
        schema:
          type: array
          items:
            type: string
            format: uuid
          minItems: 1
          maxItems: 50
        description: Asks about these, in place of suggestions. Any that is gone is left out.
        explode: false
      - name: for
        in: query
        required: false
        schema:
          type: string
          enum:
          - fight
          - battle
          - request
        description: Creatures and teams only battle.
      - name: limit
        in: query
        required: false
        schema:
          type: integer
          minimum: 1
          maximum: 500
          default: 50
      responses:
        '200':
          description: OK
          headers:
            World-Seq:
              $ref: '#/components/headers/World-Seq'
            World-Id:
              $ref: '#/components/headers/World-Id'
            World-Epoch:
              $ref: '#/components/headers/World-Epoch'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/CreatureOpponentPage'
              example:
                items:
                - opponent:
                    id: 11be685e-c2ee-417e-815c-6ba8af81d19b
                    species: Oakhart
                    species_id: null
                    nickname: null
                    level: 2
                    hit_points: 47
                    max_hit_points: 47
                    attack: 8
                    defense: 6
                    speed: null
                    moves: null
                    experience: 200
                    next_level_experience: 475
                    experience_value: 95
                    type: nature
                    evolved: true
                    evolution:
                      level: 2
                      species: Oakhart
                      type: nature
                    incapacitated: false
                    battle_id: null
                    auto_accept: false
                    house: false
                    owner:
                      id: 22cb1b9f-da55-45c9-b3c9-f9ddd54e3ea8
                      name: ada
                    summary: Oakhart, level 2, nature type, has 47 of 47 hit points.
                    created_at: '2026-01-01T12:00:00.000Z'
                  blocked_by: null
                  send_blocked_by: null
                  retry_at: null
                  at_once: false
                  terms: null
                  prize: 95
                  loss: 0
                  if_won: null
                  if_lost: null
                  purse_at: null
                next: null
        '400':
          description: '`invalid_query`, `invalid_header`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: '`unauthorized`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: '`forbidden`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: '`not_found`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
  /teams/{id}/opponents:
    get:
      tags:
      - opponents
      operationId: listTeamOpponents
      summary: Find a team's opponents
      description: Suggests rivals near in rating who can be battled now, those who accept at once first. It has one page.
      parameters:
      - name: id
        in: path
        required: true
        schema:
          type: string
          format: uuid
      - name: id
        in: query
        required: false
        schema:
          type: array
          items:
            type: string
            format: uuid
          minItems: 1
          maxItems: 50
        description: Asks about these, in place of suggestions. Any that is gone is left out.
        explode: false
      - name: for
        in: query
        required: false
        schema:
          type: string
          enum:
          - fight
          - battle
          - request
        description: Creatures and teams only battle.
      - name: limit
        in: query
        required: false
        schema:
          type: integer
          minimum: 1
          maximum: 500
          default: 50
      responses:
        '200':
          description: OK
          headers:
            World-Seq:
              $ref: '#/components/headers/World-Seq'
            World-Id:
              $ref: '#/components/headers/World-Id'
            World-Epoch:
              $ref: '#/components/headers/World-Epoch'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/TeamOpponentPage'
              example:
                items:
                - opponent:
                    id: 46f7dd87-e2e4-42eb-93e7-bbaa20dcd6e6
                    name: Rivals
                    owner:
                      id: 00000000-0000-0000-0000-000000000000
                      name: admin
                    dealt: true
                    members: []
                    rating: 1500
                    wins: 0
                    losses: 0
                    auto_accept: false
                    house: false
                    summary: Rivals, a dealt team, has won 0 and lost 0.
                    created_at: '2026-01-01T12:00:00.000Z'
                  blocked_by: null
                  send_blocked_by: null
                  retry_at: null
                  at_once: false
                  terms: null
                  prize: 0
                  loss: 0
                  if_won: null
                  if_lost: null
                  purse_at: null
                next: null
        '400':
          description: '`invalid_query`, `invalid_header`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: '`unauthorized`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: '`forbidden`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: '`not_found`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
  /players/{id}/allowance:
    get:
      tags:
      - opponents
      operationId: getAllowance
      summary: Ask what a player may still gain today
      description: The ruleset's `daily` caps, less what has been won in this UTC day. Prizes are outside them.
      parameters:
      - name: id
        in: path
        required: true
        schema:
          anyOf:
          - type: string
            format: uuid
          - type: string
            enum:
            - me
      - $ref: '#/components/parameters/ActAs'
      responses:
        '200':
          description: OK
          headers:
            World-Seq:
              $ref: '#/components/headers/World-Seq'
            World-Id:
              $ref: '#/components/headers/World-Id'
            World-Epoch:
              $ref: '#/components/headers/World-Epoch'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Allowance'
              example:
                winnings: 150
                experience: null
                resets_at: '2026-01-02T00:00:00.000Z'
        '400':
          description: '`invalid_query`, `invalid_header`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: '`unauthorized`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: '`forbidden`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: '`not_found`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
  /actions:
    get:
      tags:
      - opponents
      operationId: listActions
      summary: Ask which actions are open
      description: Runs each action's checks for the caller, and changes nothing. An id is that of a person, fighter, creature, team, challenge, battle, tournament or match. A pair is a fighter, creature or team, and then a rival, a tournament, a battle, an item or a region. `challenge` and `propose_battle` are about sending, and `accept` is about accepting. What has ended or is gone is left out.
      parameters:
      - name: for
        in: query
        required: false
        schema:
          type: array
          items:
            type: string
            pattern: ^(me|[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}(:([0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}|[a-z0-9_]{1,32}))?)$
          minItems: 1
          maxItems: 50
        description: Each is `me`, an id, or two ids with a colon between them. `me` if left out.
        explode: false
      responses:
        '200':
          description: OK
          headers:
            World-Seq:
              $ref: '#/components/headers/World-Seq'
            World-Id:
              $ref: '#/components/headers/World-Id'
            World-Epoch:
              $ref: '#/components/headers/World-Epoch'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Actions'
              example:
                items:
                - id: 43e76bcb-f8a1-4d1c-9cea-df4ea4e15a51
                  with: c1aef08a-7a50-4d19-b18c-bc84750b13ad
                  action: challenge
                  open: true
                  code: null
                  detail: null
                  retry_at: null
                - id: 43e76bcb-f8a1-4d1c-9cea-df4ea4e15a51
                  with: c1aef08a-7a50-4d19-b18c-bc84750b13ad
                  action: propose_battle
                  open: true
                  code: null
                  detail: null
                  retry_at: null
                - id: 43e76bcb-f8a1-4d1c-9cea-df4ea4e15a51
                  with: c1aef08a-7a50-4d19-b18c-bc84750b13ad
                  action: strike
                  open: true
                  code: null
                  detail: null
                  retry_at: null
                subjects:
                - 43e76bcb-f8a1-4d1c-9cea-df4ea4e15a51
                - 22cb1b9f-da55-45c9-b3c9-f9ddd54e3ea8
                - c1aef08a-7a50-4d19-b18c-bc84750b13ad
                - 00000000-0000-0000-0000-000000000000
        '400':
          description: '`invalid_query`, `invalid_header`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: '`unauthorized`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: '`forbidden`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
  /tournaments:
    post:
      tags:
      - tournaments
      operationId: createTournament
      summary: Host a tournament
      description: A knockout, a round robin or a ladder. The server makes the pairings, and plays them.
      parameters:
      - $ref: '#/components/parameters/IdempotencyKey'
      - $ref: '#/components/parameters/ActAs'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewTournament'
            example:
              name: Spring ladder
              format: ladder
              entrants:
              - c1aef08a-7a50-4d19-b18c-bc84750b13ad
      responses:
        '201':
          description: Created
          headers:
            World-Seq:
              $ref: '#/components/headers/World-Seq'
            World-Id:
              $ref: '#/components/headers/World-Id'
            World-Epoch:
              $ref: '#/components/headers/World-Epoch'
            Location:
              $ref: '#/components/headers/Location'
            Idempotent-Replayed:
              $ref: '#/components/headers/Idempotent-Replayed'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Tournament'
              example:
                id: 850d6539-7d9f-4385-a9f5-6828551807eb
                name: Spring ladder
                format: ladder
                kind: fighters
                status: open
                host:
                  id: 00000000-0000-0000-0000-000000000000
                  name: admin
                house: false
                series: null
                entries: 1
                entries_per_player: 1
                round: null
                rounds: null
                round_seconds: 0
                next_round_at: null
                matches_per_day: 10
                prizes: []
                repeat: null
                cycles: 1
                enter_everyone: false
                house_fill: 0
                live: false
                turn_seconds: null
                deals: null
                winners: []
                summary: Spring ladder is open, with 1 entry.
                created_at: '2026-01-01T12:00:00.000Z'
                starts_at: null
                ends_at: null
                ended_at: null
        '400':
          description: '`malformed_json`, `invalid_query`, `invalid_header`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: '`unauthorized`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: '`forbidden`, `suspended`, `world_closed`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '408':
          description: '`request_timeout`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: '`limit_reached`, `opponent_suspended`, `duplicate_entry`, `no_species`, `team_is_empty`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: '`body_too_large`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: '`invalid_field`, `unknown_reference`, `not_a_fighter`, `idempotency_key_reused`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
    get:
      tags:
      - tournaments
      operationId: listTournaments
      summary: List tournaments
      description: Newest first. The finished ones are the hall of fame.
      parameters:
      - name: status
        in: query
        required: false
        schema:
          type: string
          enum:
          - open
          - running
          - finished
          - cancelled
      - name: kind
        in: query
        required: false
        schema:
          type: string
          enum:
          - creatures
          - fighters
          - teams
      - name: format
        in: query
        required: false
        schema:
          type: string
          enum:
          - knockout
          - round_robin
          - ladder
      - name: entrant
        in: query
        required: false
        schema:
          type: string
          format: uuid
      - name: host
        in: query
        required: false
        schema:
          type: string
          format: uuid
      - name: house
        in: query
        required: false
        schema:
          type: boolean
      - name: series
        in: query
        required: false
        schema:
          type: string
          format: uuid
      - name: limit
        in: query
        required: false
        schema:
          type: integer
          minimum: 1
          maximum: 500
          default: 50
      - name: cursor
        in: query
        required: false
        schema:
          type: string
      responses:
        '200':
          description: OK
          headers:
            World-Seq:
              $ref: '#/components/headers/World-Seq'
            World-Id:
              $ref: '#/components/headers/World-Id'
            World-Epoch:
              $ref: '#/components/headers/World-Epoch'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/TournamentPage'
              example:
                items:
                - id: 850d6539-7d9f-4385-a9f5-6828551807eb
                  name: Spring ladder
                  format: ladder
                  kind: fighters
                  status: open
                  host:
                    id: 00000000-0000-0000-0000-000000000000
                    name: admin
                  house: false
                  series: null
                  entries: 1
                  entries_per_player: 1
                  round: null
                  rounds: null
                  round_seconds: 0
                  next_round_at: null
                  matches_per_day: 10
                  prizes: []
                  repeat: null
                  cycles: 1
                  enter_everyone: false
                  house_fill: 0
                  live: false
                  turn_seconds: null
                  deals: null
                  winners: []
                  summary: Spring ladder is open, with 1 entry.
                  created_at: '2026-01-01T12:00:00.000Z'
                  starts_at: null
                  ends_at: null
                  ended_at: null
                next: null
        '400':
          description: '`invalid_query`, `invalid_header`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: '`unauthorized`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: '`forbidden`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
  /tournaments/{id}:
    get:
      tags:
      - tournaments
      operationId: getTournament
      summary: Get a tournament
      description: One that has ended stays until it is deleted, or until the archive is full and it is among the oldest.
      parameters:
      - name: id
        in: path
        required: true
        schema:
          type: string
          format: uuid
      responses:
        '200':
          description: OK
          headers:
            World-Seq:
              $ref: '#/components/headers/World-Seq'
            World-Id:
              $ref: '#/components/headers/World-Id'
            World-Epoch:
              $ref: '#/components/headers/World-Epoch'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Tournament'
              example:
                id: 850d6539-7d9f-4385-a9f5-6828551807eb
                name: Spring ladder
                format: ladder
                kind: fighters
                status: open
                host:
                  id: 00000000-0000-0000-0000-000000000000
                  name: admin
                house: false
                series: null
                entries: 1
                entries_per_player: 1
                round: null
                rounds: null
                round_seconds: 0
                next_round_at: null
                matches_per_day: 10
                prizes: []
                repeat: null
                cycles: 1
                enter_everyone: false
                house_fill: 0
                live: false
                turn_seconds: null
                deals: null
                winners: []
                summary: Spring ladder is open, with 1 entry.
                created_at: '2026-01-01T12:00:00.000Z'
                starts_at: null
                ends_at: null
                ended_at: null
        '400':
          description: '`invalid_query`, `invalid_header`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: '`unauthorized`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: '`forbidden`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: '`not_found`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
    delete:
      tags:
      - tournaments
      operationId: deleteTournament
      summary: Delete a tournament
      description: For the host. One that has not ended is cancelled first. It is refused in the moment that a large one takes to pay its prizes.
      parameters:
      - name: id
        in: path
        required: true
        schema:
          type: string
          format: uuid
      - $ref: '#/components/parameters/IdempotencyKey'
      - $ref: '#/components/parameters/ActAs'
      responses:
        '204':
          description: No Content
          headers:
            World-Seq:
              $ref: '#/components/headers/World-Seq'
            World-Id:
              $ref: '#/components/headers/World-Id'
            World-Epoch:
              $ref: '#/components/headers/World-Epoch'
            Idempotent-Replayed:
              $ref: '#/components/headers/Idempotent-Replayed'
        '400':
          description: '`malformed_json`, `invalid_query`, `invalid_header`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: '`unauthorized`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: '`forbidden`, `suspended`, `world_closed`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: '`not_found`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '408':
          description: '`request_timeout`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: '`tournament_not_running`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: '`body_too_large`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: '`invalid_field`, `idempotency_key_reused`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
  /tournaments/{id}/start:
    post:
      tags:
      - tournaments
      operationId: startTournament
      summary: Start a tournament
      description: For the host. With no time between its rounds, a small one has finished when this answers, and a large one soon after.
      parameters:
      - name: id
        in: path
        required: true
        schema:
          type: string
          format: uuid
      - $ref: '#/components/parameters/IdempotencyKey'
      - $ref: '#/components/parameters/ActAs'
      responses:
        '200':
          description: OK
          headers:
            World-Seq:
              $ref: '#/components/headers/World-Seq'
            World-Id:
              $ref: '#/components/headers/World-Id'
            World-Epoch:
              $ref: '#/components/headers/World-Epoch'
            Idempotent-Replayed:
              $ref: '#/components/headers/Idempotent-Replayed'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/TournamentAnswer'
              example:
                tournament:
                  id: 850d6539-7d9f-4385-a9f5-6828551807eb
                  name: Spring ladder
                  format: ladder
                  kind: fighters
                  status: running
                  host:
                    id: 00000000-0000-0000-0000-000000000000
                    name: admin
                  house: false
                  series: null
                  entries: 2
                  entries_per_player: 1
                  round: null
                  rounds: null
                  round_seconds: 0
                  next_round_at: null
                  matches_per_day: 10
                  prizes: []
                  repeat: null
                  cycles: 1
                  enter_everyone: false
                  house_fill: 0
                  live: false
                  turn_seconds: null
                  deals: null
                  winners: []
                  summary: Spring ladder is running, with 2 entries.
                  created_at: '2026-01-01T12:00:00.000Z'
                  starts_at: null
                  ends_at: null
                  ended_at: null
                summary: Spring ladder is running, with 2 entries.
        '400':
          description: '`malformed_json`, `invalid_query`, `invalid_header`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: '`unauthorized`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: '`forbidden`, `suspended`, `world_closed`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: '`not_found`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '408':
          description: '`request_timeout`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: '`limit_reached`, `tournament_not_open`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: '`body_too_large`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: '`invalid_field`, `idempotency_key_reused`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
  /tournaments/{id}/finish:
    post:
      tags:
      - tournaments
      operationId: finishTournament
      summary: Finish a ladder
      description: For the host. Its prizes are paid. A large one is `finished` a moment after this answers.
      parameters:
      - name: id
        in: path
        required: true
        schema:
          type: string
          format: uuid
      - $ref: '#/components/parameters/IdempotencyKey'
      - $ref: '#/components/parameters/ActAs'
      responses:
        '200':
          description: OK
          headers:
            World-Seq:
              $ref: '#/components/headers/World-Seq'
            World-Id:
              $ref: '#/components/headers/World-Id'
            World-Epoch:
              $ref: '#/components/headers/World-Epoch'
            Idempotent-Replayed:
              $ref: '#/components/headers/Idempotent-Replayed'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/TournamentAnswer'
              example:
                tournament:
                  id: 850d6539-7d9f-4385-a9f5-6828551807eb
                  name: Spring ladder
                  format: ladder
                  kind: fighters
                  status: finished
                  host:
                    id: 00000000-0000-0000-0000-000000000000
                    name: admin
                  house: false
                  series: null
                  entries: 2
                  entries_per_player: 1
                  round: null
                  rounds: null
                  round_seconds: 0
                  next_round_at: null
                  matches_per_day: 10
                  prizes: []
                  repeat: null
                  cycles: 1
                  enter_everyone: false
                  house_fill: 0
                  live: false
                  turn_seconds: null
                  deals: null
                  winners:
                  - id: 43e76bcb-f8a1-4d1c-9cea-df4ea4e15a51
                    name: Morgana
                  summary: Morgana won Spring ladder.
                  created_at: '2026-01-01T12:00:00.000Z'
                  starts_at: null
                  ends_at: null
                  ended_at: '2026-01-01T12:00:00.000Z'
                summary: Morgana won Spring ladder.
        '400':
          description: '`malformed_json`, `invalid_query`, `invalid_header`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: '`unauthorized`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: '`forbidden`, `suspended`, `world_closed`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: '`not_found`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '408':
          description: '`request_timeout`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: '`tournament_not_running`, `not_a_ladder`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: '`body_too_large`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: '`invalid_field`, `idempotency_key_reused`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
  /tournaments/{id}/cancel:
    post:
      tags:
      - tournaments
      operationId: cancelTournament
      summary: Cancel a tournament
      description: For the host. No prize is paid, and a series ends here.
      parameters:
      - name: id
        in: path
        required: true
        schema:
          type: string
          format: uuid
      - $ref: '#/components/parameters/IdempotencyKey'
      - $ref: '#/components/parameters/ActAs'
      responses:
        '200':
          description: OK
          headers:
            World-Seq:
              $ref: '#/components/headers/World-Seq'
            World-Id:
              $ref: '#/components/headers/World-Id'
            World-Epoch:
              $ref: '#/components/headers/World-Epoch'
            Idempotent-Replayed:
              $ref: '#/components/headers/Idempotent-Replayed'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/TournamentAnswer'
              example:
                tournament:
                  id: 89ecb2fa-3578-46f4-b9cb-38d715a6a9e9
                  name: Spring ladder
                  format: ladder
                  kind: fighters
                  status: cancelled
                  host:
                    id: 00000000-0000-0000-0000-000000000000
                    name: admin
                  house: false
                  series: null
                  entries: 1
                  entries_per_player: 1
                  round: null
                  rounds: null
                  round_seconds: 0
                  next_round_at: null
                  matches_per_day: 10
                  prizes: []
                  repeat: null
                  cycles: 1
                  enter_everyone: false
                  house_fill: 0
                  live: false
                  turn_seconds: null
                  deals: null
                  winners: []
                  summary: Spring ladder was cancelled.
                  created_at: '2026-01-01T12:00:00.000Z'
                  starts_at: null
                  ends_at: null
                  ended_at: '2026-01-01T12:00:00.000Z'
                summary: Spring ladder was cancelled.
        '400':
          description: '`malformed_json`, `invalid_query`, `invalid_header`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: '`unauthorized`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: '`forbidden`, `suspended`, `world_closed`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: '`not_found`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '408':
          description: '`request_timeout`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: '`tournament_not_running`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: '`body_too_large`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: '`invalid_field`, `idempotency_key_reused`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
  /tournaments/{id}/entries:
    post:
      tags:
      - tournaments
      operationId: enterTournament
      summary: Enter a tournament
      description: Before it starts, or at any time in a ladder.
      parameters:
      - name: id
        in: path
        required: true
        schema:
          type: string
          format: uuid
      - $ref: '#/components/parameters/IdempotencyKey'
      - $ref: '#/components/parameters/ActAs'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewEntry'
            example:
              entrant: 43e76bcb-f8a1-4d1c-9cea-df4ea4e15a51
              skill: spear
      responses:
        '201':
          description: Created
          headers:
            World-Seq:
              $ref: '#/components/headers/World-Seq'
            World-Id:
              $ref: '#/components/headers/World-Id'
            World-Epoch:
              $ref: '#/components/headers/World-Epoch'
            Location:
              $ref: '#/components/headers/Location'
            Idempotent-Replayed:
              $ref: '#/components/headers/Idempotent-Replayed'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Standing'
              example:
                rank: 1
                entrant:
                  id: 43e76bcb-f8a1-4d1c-9cea-df4ea4e15a51
                  name: Morgana
                owner:
                  id: 22cb1b9f-da55-45c9-b3c9-f9ddd54e3ea8
                  name: ada
                points: 0
                played: 0
                bouts_won: 0
                matches_left: 10
                withdrawn: false
                prize: 0
        '400':
          description: '`malformed_json`, `invalid_query`, `invalid_header`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: '`unauthorized`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: '`forbidden`, `suspended`, `world_closed`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: '`not_found`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '408':
          description: '`request_timeout`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: '`limit_reached`, `opponent_suspended`, `tournament_not_open`, `duplicate_entry`, `no_species`, `team_is_empty`, `team_is_dealt`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: '`body_too_large`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: '`invalid_field`, `unknown_reference`, `not_a_fighter`, `idempotency_key_reused`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
  /tournaments/{id}/entries/{entrant}:
    get:
      tags:
      - tournaments
      operationId: getEntry
      summary: Get an entrant's standing
      description: Its sealed skill is in no answer.
      parameters:
      - name: id
        in: path
        required: true
        schema:
          type: string
          format: uuid
      - name: entrant
        in: path
        required: true
        schema:
          type: string
          format: uuid
      responses:
        '200':
          description: OK
          headers:
            World-Seq:
              $ref: '#/components/headers/World-Seq'
            World-Id:
              $ref: '#/components/headers/World-Id'
            World-Epoch:
              $ref: '#/components/headers/World-Epoch'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Standing'
              example:
                rank: 1
                entrant:
                  id: 43e76bcb-f8a1-4d1c-9cea-df4ea4e15a51
                  name: Morgana
                owner:
                  id: 22cb1b9f-da55-45c9-b3c9-f9ddd54e3ea8
                  name: ada
                points: 0
                played: 0
                bouts_won: 0
                matches_left: 10
                withdrawn: false
                prize: 0
        '400':
          description: '`invalid_query`, `invalid_header`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: '`unauthorized`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: '`forbidden`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: '`not_found`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
    patch:
      tags:
      - tournaments
      operationId: sealSkill
      summary: Change an entry's skill
      description: At any time until the tournament ends. Nobody is told.
      parameters:
      - name: id
        in: path
        required: true
        schema:
          type: string
          format: uuid
      - name: entrant
        in: path
        required: true
        schema:
          type: string
          format: uuid
      - $ref: '#/components/parameters/IdempotencyKey'
      - $ref: '#/components/parameters/ActAs'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/SealedSkill'
            example:
              skill: mace
      responses:
        '200':
          description: OK
          headers:
            World-Seq:
              $ref: '#/components/headers/World-Seq'
            World-Id:
              $ref: '#/components/headers/World-Id'
            World-Epoch:
              $ref: '#/components/headers/World-Epoch'
            Idempotent-Replayed:
              $ref: '#/components/headers/Idempotent-Replayed'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/StandingAnswer'
              example:
                standing:
                  rank: 1
                  entrant:
                    id: 43e76bcb-f8a1-4d1c-9cea-df4ea4e15a51
                    name: Morgana
                  owner:
                    id: 22cb1b9f-da55-45c9-b3c9-f9ddd54e3ea8
                    name: ada
                  points: 0
                  played: 0
                  bouts_won: 0
                  matches_left: 10
                  withdrawn: false
                  prize: 0
                summary: Morgana's skill is sealed.
        '400':
          description: '`malformed_json`, `invalid_query`, `invalid_header`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: '`unauthorized`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: '`forbidden`, `suspended`, `world_closed`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: '`not_found`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '408':
          description: '`request_timeout`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: '`tournament_not_running`, `not_entered`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: '`body_too_large`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: '`invalid_field`, `idempotency_key_reused`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
    delete:
      tags:
      - tournaments
      operationId: withdrawEntry
      summary: Withdraw, or remove an entry
      description: Before the start the entry goes, and afterwards it stays, marked. A removal by the host bars that player.
      parameters:
      - name: id
        in: path
        required: true
        schema:
          type: string
          format: uuid
      - name: entrant
        in: path
        required: true
        schema:
          type: string
          format: uuid
      - $ref: '#/components/parameters/IdempotencyKey'
      - $ref: '#/components/parameters/ActAs'
      responses:
        '204':
          description: No Content
          headers:
            World-Seq:
              $ref: '#/components/headers/World-Seq'
            World-Id:
              $ref: '#/components/headers/World-Id'
            World-Epoch:
              $ref: '#/components/headers/World-Epoch'
            Idempotent-Replayed:
              $ref: '#/components/headers/Idempotent-Replayed'
        '400':
          description: '`malformed_json`, `invalid_query`, `invalid_header`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: '`unauthorized`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: '`forbidden`, `suspended`, `world_closed`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: '`not_found`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '408':
          description: '`request_timeout`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: '`limit_reached`, `tournament_not_running`, `not_entered`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: '`body_too_large`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: '`invalid_field`, `idempotency_key_reused`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
  /tournaments/{id}/standings:
    get:
      tags:
      - tournaments
      operationId: listStandings
      summary: List a tournament's standings
      description: Best first. Equals share a rank.
      parameters:
      - name: id
        in: path
        required: true
        schema:
          type: string
          format: uuid
      - name: around
        in: query
        required: false
        schema:
          type: string
          format: uuid
        description: Centres the page on this entrant. A `cursor` goes on from there.
      - name: limit
        in: query
        required: false
        schema:
          type: integer
          minimum: 1
          maximum: 500
          default: 50
      - name: cursor
        in: query
        required: false
        schema:
          type: string
      responses:
        '200':
          description: OK
          headers:
            World-Seq:
              $ref: '#/components/headers/World-Seq'
            World-Id:
              $ref: '#/components/headers/World-Id'
            World-Epoch:
              $ref: '#/components/headers/World-Epoch'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/StandingPage'
              example:
                items:
                - rank: 1
                  entrant:
                    id: 43e76bcb-f8a1-4d1c-9cea-df4ea4e15a51
                    name: Morgana
                  owner:
                    id: 22cb1b9f-da55-45c9-b3c9-f9ddd54e3ea8
                    name: ada
                  points: 0
                  played: 0
                  bouts_won: 0
                  matches_left: 10
                  withdrawn: false
                  prize: 0
                next: null
        '400':
          description: '`invalid_query`, `invalid_header`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: '`unauthorized`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: '`forbidden`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: '`not_found`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: '`not_entered`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
  /tournaments/{id}/standings.csv:
    get:
      tags:
      - tournaments
      operationId: getStandingsCsv
      summary: Download all standings
      description: For a spreadsheet. The admin also gets each owner's `external_id`, and the same as `lookup`, after `id:`.
      parameters:
      - name: id
        in: path
        required: true
        schema:
          type: string
          format: uuid
      - name: everyone
        in: query
        required: false
        schema:
          type: boolean
        description: For the admin. Adds a row with an empty rank for each player who did not enter.
      responses:
        '200':
          description: OK
          headers:
            World-Seq:
              $ref: '#/components/headers/World-Seq'
            World-Id:
              $ref: '#/components/headers/World-Id'
            World-Epoch:
              $ref: '#/components/headers/World-Epoch'
          content:
            text/csv; charset=utf-8:
              schema:
                type: string
              example: "rank,entrant_id,entrant,owner_id,owner,points,played,bouts_won,withdrawn,prize\r\n1,43e76bcb-f8a1-4d1c-9cea-df4ea4e15a51,Morgana,22cb1b9f-da55-45c9-b3c9-f9ddd54e3ea8,ada,1,1,1,false,0\r\n"
        '400':
          description: '`invalid_query`, `invalid_header`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: '`unauthorized`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: '`forbidden`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: '`not_found`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
  /tournaments/{id}/matches:
    post:
      tags:
      - tournaments
      operationId: drawMatch
      summary: Draw a match in a ladder
      description: The opponent is drawn by lot. It spends one of the day's matches, and creatures play at once. A team begins the battle in `battles`, against a copy of the team that was drawn.
      parameters:
      - name: id
        in: path
        required: true
        schema:
          type: string
          format: uuid
      - $ref: '#/components/parameters/IdempotencyKey'
      - $ref: '#/components/parameters/ActAs'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewMatch'
            example:
              entrant: 43e76bcb-f8a1-4d1c-9cea-df4ea4e15a51
      responses:
        '201':
          description: Created
          headers:
            World-Seq:
              $ref: '#/components/headers/World-Seq'
            World-Id:
              $ref: '#/components/headers/World-Id'
            World-Epoch:
              $ref: '#/components/headers/World-Epoch'
            Location:
              $ref: '#/components/headers/Location'
            Idempotent-Replayed:
              $ref: '#/components/headers/Idempotent-Replayed'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Match'
              example:
                id: 6e576369-1b7b-4632-b8c9-8ccf51e09cb4
                tournament:
                  id: 850d6539-7d9f-4385-a9f5-6828551807eb
                  name: Spring ladder
                round: null
                slot: null
                status: pending
                challenger:
                  id: 43e76bcb-f8a1-4d1c-9cea-df4ea4e15a51
                  name: Morgana
                opponent:
                  id: c1aef08a-7a50-4d19-b18c-bc84750b13ad
                  name: Bors
                winner: null
                bouts: []
                turns_played: null
                battles: []
                battles_won: null
                decided_by: null
                summary: Morgana is to meet Bors in Spring ladder.
                created_at: '2026-01-01T12:00:00.000Z'
                played_at: null
        '400':
          description: '`malformed_json`, `invalid_query`, `invalid_header`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: '`unauthorized`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: '`forbidden`, `suspended`, `world_closed`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: '`not_found`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '408':
          description: '`request_timeout`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: '`limit_reached`, `cooldown`, `tournament_not_running`, `not_entered`, `not_a_ladder`, `duplicate_match`, `no_opponent`, `no_species`, `team_is_empty`, `team_is_dealt`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
        '413':
          description: '`body_too_large`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: '`invalid_field`, `idempotency_key_reused`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
  /matches/{id}/play:
    post:
      tags:
      - tournaments
      operationId: playMatch
      summary: Play a ladder's match
      description: 'As the one who drew it: one bout, in this skill.'
      parameters:
      - name: id
        in: path
        required: true
        schema:
          type: string
          format: uuid
      - $ref: '#/components/parameters/IdempotencyKey'
      - $ref: '#/components/parameters/ActAs'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/MatchSkill'
            example:
              skill: spear
      responses:
        '200':
          description: OK
          headers:
            World-Seq:
              $ref: '#/components/headers/World-Seq'
            World-Id:
              $ref: '#/components/headers/World-Id'
            World-Epoch:
              $ref: '#/components/headers/World-Epoch'
            Idempotent-Replayed:
              $ref: '#/components/headers/Idempotent-Replayed'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/MatchPlayed'
              example:
                match:
                  id: 6e576369-1b7b-4632-b8c9-8ccf51e09cb4
                  tournament:
                    id: 850d6539-7d9f-4385-a9f5-6828551807eb
                    name: Spring ladder
                  round: null
                  slot: null
                  status: played
                  challenger:
                    id: 43e76bcb-f8a1-4d1c-9cea-df4ea4e15a51
                    name: Morgana
                  opponent:
                    id: c1aef08a-7a50-4d19-b18c-bc84750b13ad
                    name: Bors
                  winner:
                    id: 43e76bcb-f8a1-4d1c-9cea-df4ea4e15a51
                    name: Morgana
                  bouts:
                  - skill: spear
                    winner:
                      id: 43e76bcb-f8a1-4d1c-9cea-df4ea4e15a51
                      name: Morgana
                  turns_played: null
                  battles: []
                  battles_won: null
                  decided_by: null
                  summary: Morgana beat Bors with the spear in Spring ladder.
                  created_at: '2026-01-01T12:00:00.000Z'
                  played_at: '2026-01-01T12:00:00.000Z'
                standing:
                  rank: 1
                  entrant:
                    id: 43e76bcb-f8a1-4d1c-9cea-df4ea4e15a51
                    name: Morgana
                  owner:
                    id: 22cb1b9f-da55-45c9-b3c9-f9ddd54e3ea8
                    name: ada
                  points: 1
                  played: 1
                  bouts_won: 1
                  matches_left: 9
                  withdrawn: false
                  prize: 0
                summary: Morgana beat Bors with the spear in Spring ladder.
        '400':
          description: '`malformed_json`, `invalid_query`, `invalid_header`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: '`unauthorized`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: '`forbidden`, `suspended`, `world_closed`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: '`not_found`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '408':
          description: '`request_timeout`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: '`tournament_not_running`, `not_a_ladder`, `match_not_pending`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: '`body_too_large`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: '`invalid_field`, `idempotency_key_reused`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
  /matches:
    get:
      tags:
      - tournaments
      operationId: listMatches
      summary: List matches
      description: Newest first, as far back as history is kept.
      parameters:
      - name: tournament
        in: query
        required: false
        schema:
          type: string
          format: uuid
      - name: entrant
        in: query
        required: false
        schema:
          type: string
          format: uuid
      - name: round
        in: query
        required: false
        schema:
          type: integer
          minimum: 1
          maximum: 1000
      - name: status
        in: query
        required: false
        schema:
          type: string
          enum:
          - pending
          - played
          - walkover
          - cancelled
      - name: limit
        in: query
        required: false
        schema:
          type: integer
          minimum: 1
          maximum: 500
          default: 50
      - name: cursor
        in: query
        required: false
        schema:
          type: string
      responses:
        '200':
          description: OK
          headers:
            World-Seq:
              $ref: '#/components/headers/World-Seq'
            World-Id:
              $ref: '#/components/headers/World-Id'
            World-Epoch:
              $ref: '#/components/headers/World-Epoch'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/MatchPage'
              example:
                items:
                - id: 6e576369-1b7b-4632-b8c9-8ccf51e09cb4
                  tournament:
                    id: 850d6539-7d9f-4385-a9f5-6828551807eb
                    name: Spring ladder
                  round: null
                  slot: null
                  status: pending
                  challenger:
                    id: 43e76bcb-f8a1-4d1c-9cea-df4ea4e15a51
                    name: Morgana
                  opponent:
                    id: c1aef08a-7a50-4d19-b18c-bc84750b13ad
                    name: Bors
                  winner: null
                  bouts: []
                  turns_played: null
                  battles: []
                  battles_won: null
                  decided_by: null
                  summary: Morgana is to meet Bors in Spring ladder.
                  created_at: '2026-01-01T12:00:00.000Z'
                  played_at: null
                next: null
        '400':
          description: '`invalid_query`, `invalid_header`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: '`unauthorized`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: '`forbidden`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
  /matches/{id}:
    get:
      tags:
      - tournaments
      operationId: getMatch
      summary: Get a match
      description: Pending or ended.
      parameters:
      - name: id
        in: path
        required: true
        schema:
          type: string
          format: uuid
      responses:
        '200':
          description: OK
          headers:
            World-Seq:
              $ref: '#/components/headers/World-Seq'
            World-Id:
              $ref: '#/components/headers/World-Id'
            World-Epoch:
              $ref: '#/components/headers/World-Epoch'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Match'
              example:
                id: 7e2598ae-9794-4c6c-85cf-1ff490b78f09
                tournament:
                  id: f41fc1d7-5516-49e4-a283-2955a7a73281
                  name: Bot cup
                round: 1
                slot: 0
                status: pending
                challenger:
                  id: cc1c8c83-a505-4329-9361-c20c8ff72247
                  name: Aldith of the Yard
                opponent:
                  id: c93c3157-e687-43e9-b3b3-081af6820c65
                  name: Hedgerow
                winner: null
                bouts: []
                turns_played: null
                battles:
                - id: c4f8b4ac-675b-46bd-bc50-54ec49393fc4
                  deal: 1
                  status: active
                  winner: null
                - id: c0529045-91c7-478e-bee1-66d999099819
                  deal: 1
                  status: active
                  winner: null
                battles_won:
                  challenger: 0
                  opponent: 0
                decided_by: null
                summary: Aldith of the Yard is to meet Hedgerow in Bot cup.
                created_at: '2026-01-01T12:00:00.000Z'
                played_at: null
        '400':
          description: '`invalid_query`, `invalid_header`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: '`unauthorized`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: '`forbidden`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: '`not_found`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
  /events:
    get:
      tags:
      - events
      operationId: listEvents
      summary: List events
      description: In oldest order `next` is always a cursor, so a client can poll with it and miss nothing.
      parameters:
      - name: after
        in: query
        required: false
        schema:
          type: integer
          minimum: 0
          maximum: 9007199254740991
        description: Only events after this `seq`. From the oldest that is kept, if left out.
      - name: subject
        in: query
        required: false
        schema:
          type: array
          items:
            type: string
            format: uuid
          minItems: 1
          maxItems: 20
        description: Only events about any of these ids.
        explode: false
      - name: type
        in: query
        required: false
        schema:
          type: array
          items:
            type: string
            enum:
            - rules.changed
            - player.created
            - player.deleted
            - person.created
            - person.granted
            - person.deleted
            - fighter.created
            - fighter.enlisted
            - fighter.departed
            - fighter.returned
            - fighter.prepared
            - fighter.struck
            - fighter.rested
            - fighter.granted
            - fighter.deleted
            - fight.finished
            - challenge.issued
            - challenge.declined
            - challenge.withdrawn
            - challenge.expired
            - challenge.cancelled
            - creature.created
            - creature.attacked
            - creature.trained
            - creature.evolved
            - creature.rested
            - creature.deleted
            - battle.proposed
            - battle.started
            - battle.finished
            - battle.declined
            - battle.cancelled
            - battle.expired
            - player.updated
            - person.updated
            - fighter.updated
            - creature.updated
            - tournament.created
            - tournament.started
            - tournament.finished
            - tournament.cancelled
            - tournament.deleted
            - tournament.entered
            - tournament.withdrawn
            - match.drawn
            - match.finished
            - match.cancelled
            - erasure.finished
            - catalog.changed
            - team.created
            - team.updated
            - team.deleted
            - battle.turn
            - item.purchased
            - item.granted
          minItems: 1
          maxItems: 20
        description: Only events of any of these types.
        explode: false
      - name: order
        in: query
        required: false
        schema:
          type: string
          enum:
          - oldest
          - newest
        description: '`oldest` first if left out.'
      - name: wait
        in: query
        required: false
        schema:
          type: integer
          minimum: 0
          maximum: 60
        description: Seconds for which an empty answer is held, until something happens.
      - name: limit
        in: query
        required: false
        schema:
          type: integer
          minimum: 1
          maximum: 500
          default: 50
      - name: cursor
        in: query
        required: false
        schema:
          type: string
      responses:
        '200':
          description: OK
          headers:
            World-Seq:
              $ref: '#/components/headers/World-Seq'
            World-Id:
              $ref: '#/components/headers/World-Id'
            World-Epoch:
              $ref: '#/components/headers/World-Epoch'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/EventPage'
              example:
                items:
                - seq: 1
                  type: player.created
                  at: '2026-01-01T12:00:00.000Z'
                  subjects:
                  - 22cb1b9f-da55-45c9-b3c9-f9ddd54e3ea8
                  summary: ada signed up.
                  data:
                    player:
                      id: 22cb1b9f-da55-45c9-b3c9-f9ddd54e3ea8
                      name: ada
                      suspended: false
                      created_at: '2026-01-01T12:00:00.000Z'
                next: AwE
        '400':
          description: '`invalid_query`, `invalid_header`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: '`unauthorized`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: '`forbidden`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '410':
          description: '`history_unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
  /events/stream:
    get:
      tags:
      - events
      operationId: streamEvents
      summary: Follow events
      description: Server-sent events, in which `id` is the `seq` and `data` is a StreamMessage. A client that reconnects with `Last-Event-ID` gets every event once and in order. Where that place is not in history, or the world enters a new epoch, the stream sends `stream.reset` and goes on from now.
      parameters:
      - name: after
        in: query
        required: false
        schema:
          type: integer
          minimum: 0
          maximum: 9007199254740991
        description: Start after this `seq`, unless `Last-Event-ID` is sent. With neither, it starts now.
      - name: subject
        in: query
        required: false
        schema:
          type: array
          items:
            type: string
            format: uuid
          minItems: 1
          maxItems: 20
        description: Only events about any of these ids.
        explode: false
      - name: type
        in: query
        required: false
        schema:
          type: array
          items:
            type: string
            enum:
            - rules.changed
            - player.created
            - player.deleted
            - person.created
            - person.granted
            - person.deleted
            - fighter.created
            - fighter.enlisted
            - fighter.departed
            - fighter.returned
            - fighter.prepared
            - fighter.struck
            - fighter.rested
            - fighter.granted
            - fighter.deleted
            - fight.finished
            - challenge.issued
            - challenge.declined
            - challenge.withdrawn
            - challenge.expired
            - challenge.cancelled
            - creature.created
            - creature.attacked
            - creature.trained
            - creature.evolved
            - creature.rested
            - creature.deleted
            - battle.proposed
            - battle.started
            - battle.finished
            - battle.declined
            - battle.cancelled
            - battle.expired
            - player.updated
            - person.updated
            - fighter.updated
            - creature.updated
            - tournament.created
            - tournament.started
            - tournament.finished
            - tournament.cancelled
            - tournament.deleted
            - tournament.entered
            - tournament.withdrawn
            - match.drawn
            - match.finished
            - match.cancelled
            - erasure.finished
            - catalog.changed
            - team.created
            - team.updated
            - team.deleted
            - battle.turn
            - item.purchased
            - item.granted
          minItems: 1
          maxItems: 20
        description: Only events of any of these types.
        explode: false
      - $ref: '#/components/parameters/LastEventId'
      responses:
        '200':
          description: OK
          headers:
            World-Seq:
              $ref: '#/components/headers/World-Seq'
            World-Id:
              $ref: '#/components/headers/World-Id'
            World-Epoch:
              $ref: '#/components/headers/World-Epoch'
          content:
            text/event-stream:
              schema:
                type: string
              example: |+
                id: 0

                id: 1
                data: {"seq":1,"type":"player.created","at":"2026-01-01T12:00:00.000Z","subjects":["22cb1b9f-da55-45c9-b3c9-f9ddd54e3ea8"],"summary":"ada signed up.","data":{"player":{"id":"22cb1b9f-da55-45c9-b3c9-f9ddd54e3ea8","name":"ada","suspended":false,"created_at":"2026-01-01T12:00:00.000Z"}}}

              x-message-schema:
                $ref: '#/components/schemas/StreamMessage'
        '400':
          description: '`invalid_query`, `invalid_header`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: '`unauthorized`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: '`forbidden`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
  /leaderboards/{board}:
    get:
      tags:
      - world
      operationId: getLeaderboard
      summary: Read a leaderboard
      description: Best first, then oldest. Equal scores share a rank. Creatures rank by experience, and teams by rating.
      parameters:
      - name: board
        in: path
        required: true
        schema:
          type: string
          enum:
          - rating
          - wealth
          - wins
          - creatures
          - teams
      - name: around
        in: query
        required: false
        schema:
          type: string
          format: uuid
        description: Centres the page on this fighter, creature or team. A `cursor` goes on from there.
      - name: limit
        in: query
        required: false
        schema:
          type: integer
          minimum: 1
          maximum: 500
          default: 50
      - name: cursor
        in: query
        required: false
        schema:
          type: string
      responses:
        '200':
          description: OK
          headers:
            World-Seq:
              $ref: '#/components/headers/World-Seq'
            World-Id:
              $ref: '#/components/headers/World-Id'
            World-Epoch:
              $ref: '#/components/headers/World-Epoch'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PlacingPage'
              example:
                items:
                - rank: 1
                  score: 1531
                  id: 43e76bcb-f8a1-4d1c-9cea-df4ea4e15a51
                  name: Morgana
                  owner:
                    id: 22cb1b9f-da55-45c9-b3c9-f9ddd54e3ea8
                    name: ada
                - rank: 2
                  score: 1485
                  id: f1ecb55e-c387-463b-8e5f-b86535465558
                  name: Wat
                  owner:
                    id: 22cb1b9f-da55-45c9-b3c9-f9ddd54e3ea8
                    name: ada
                next: ApoX8ey1XsOHRjuOX7hlNUZVWA
        '400':
          description: '`invalid_query`, `invalid_header`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: '`unauthorized`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: '`forbidden`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: '`not_found`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: '`unknown_reference`, `not_a_fighter`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
  /erasures:
    post:
      tags:
      - world
      operationId: erase
      summary: Erase every name that something had
      description: For the admin, or for a player about themselves. It deletes the subject if it is live, and cannot be undone. Asking again gives the same erasure.
      parameters:
      - $ref: '#/components/parameters/IdempotencyKey'
      - $ref: '#/components/parameters/ActAs'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewErasure'
            example:
              subject: 15dff288-b2e0-4ba2-8f63-182df2eafa70
      responses:
        '201':
          description: Created
          headers:
            World-Seq:
              $ref: '#/components/headers/World-Seq'
            World-Id:
              $ref: '#/components/headers/World-Id'
            World-Epoch:
              $ref: '#/components/headers/World-Epoch'
            Location:
              $ref: '#/components/headers/Location'
            Idempotent-Replayed:
              $ref: '#/components/headers/Idempotent-Replayed'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Erasure'
              example:
                id: 52561c96-53af-4b50-a00a-b4e3572b177c
                subject: 15dff288-b2e0-4ba2-8f63-182df2eafa70
                status: running
                created_at: '2026-01-01T12:00:00.000Z'
                finished_at: null
        '400':
          description: '`malformed_json`, `invalid_query`, `invalid_header`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: '`unauthorized`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: '`forbidden`, `suspended`, `world_closed`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '408':
          description: '`request_timeout`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: '`limit_reached`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: '`body_too_large`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: '`invalid_field`, `unknown_reference`, `idempotency_key_reused`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
  /erasures/{id}:
    get:
      tags:
      - world
      operationId: getErasure
      summary: Follow an erasure
      description: It needs no token, even in a private world, since a player who erased themselves has none.
      parameters:
      - name: id
        in: path
        required: true
        schema:
          type: string
          format: uuid
      responses:
        '200':
          description: OK
          headers:
            World-Seq:
              $ref: '#/components/headers/World-Seq'
            World-Id:
              $ref: '#/components/headers/World-Id'
            World-Epoch:
              $ref: '#/components/headers/World-Epoch'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Erasure'
              example:
                id: 52561c96-53af-4b50-a00a-b4e3572b177c
                subject: 15dff288-b2e0-4ba2-8f63-182df2eafa70
                status: running
                created_at: '2026-01-01T12:00:00.000Z'
                finished_at: null
        '400':
          description: '`invalid_query`, `invalid_header`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: '`unauthorized`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: '`forbidden`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: '`not_found`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
  /catalog:
    get:
      tags:
      - world
      operationId: getCatalog
      summary: Read the catalog
      description: The things that this world's game is made of. It has an `ETag`, and a change emits `catalog.changed`.
      parameters: []
      responses:
        '200':
          description: OK
          headers:
            World-Seq:
              $ref: '#/components/headers/World-Seq'
            World-Id:
              $ref: '#/components/headers/World-Id'
            World-Epoch:
              $ref: '#/components/headers/World-Epoch'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/CatalogAnswer'
              example:
                theme:
                  title: Tiltyard
                  tagline: null
                  language: en
                  color: null
                  picture: null
                  house_names: []
                  wild_names:
                  - Burrhog
                  - Stoat
                  - Marsh Toad
                  - Thistle Hare
                  - Dawnwing
                  - Gloamfang
                  - Mossback
                  - Tinscale
                  ladder_name: The Ladder
                  creature_ladder_name: The Creatures' Ladder
                  cup_name: The Cup
                  team_ladder_name: The Teams' Ladder
                  team_cup_name: The Teams' Cup
                skills:
                  spear:
                    name: Spear
                  unarmed_combat:
                    name: Unarmed Combat
                  mace:
                    name: Mace
                  broadsword:
                    name: Broadsword
                kinds:
                  fighter:
                    name: Fighter
                  wizard:
                    name: Wizard
                  warrior:
                    name: Warrior
                  knight_errant:
                    name: Knight-Errant
                types:
                  light:
                    name: Light
                    color: null
                    letters: abcdef
                    resists:
                    - tech
                    vulnerable_to:
                    - dark
                    retired: false
                  dark:
                    name: Dark
                    color: null
                    letters: ghijkl
                    resists:
                    - nature
                    vulnerable_to:
                    - light
                    retired: false
                  nature:
                    name: Nature
                    color: null
                    letters: mnopqr
                    resists:
                    - dark
                    vulnerable_to:
                    - tech
                    retired: false
                  tech:
                    name: Tech
                    color: null
                    letters: stuvwxyz
                    resists:
                    - light
                    vulnerable_to:
                    - nature
                    retired: false
                moves: {}
                species: {}
                items: {}
                regions: {}
                messages:
                  text: ''
                words:
                  wealth:
                    singular: wealth
                    plural: wealth
                  fighter:
                    singular: fighter
                    plural: fighters
                  creature:
                    singular: creature
                    plural: creatures
                  house:
                    singular: house
                    plural: houses
        '400':
          description: '`invalid_query`, `invalid_header`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: '`unauthorized`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: '`forbidden`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
  /rules/preview:
    post:
      tags:
      - world
      operationId: previewRules
      summary: Ask what a change of the rules would do
      description: For the admin. It answers as `PATCH /rules` would, and changes nothing.
      parameters:
      - $ref: '#/components/parameters/ActAs'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/RulesPreview'
            example:
              rules:
                fights:
                  stake: 15
      responses:
        '200':
          description: OK
          headers:
            World-Seq:
              $ref: '#/components/headers/World-Seq'
            World-Id:
              $ref: '#/components/headers/World-Id'
            World-Epoch:
              $ref: '#/components/headers/World-Epoch'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/RulesChange'
              example:
                rules:
                  fights:
                    stake: 15
                    skill_gain_chance: 0.5
                    skill_total: 0
                    crowd_pays: true
                    wealth_floor: 0
                    rematch_seconds: 0
                    challenge_expiry_seconds: 0
                    purse: 0
                    purse_seconds: 0
                    respite_seconds: 0
                    upsets:
                      ordinary_over_warrior:
                        stake: 25
                        skill_gain: 1
                      ordinary_over_knight:
                        stake: 40
                        skill_gain: 2
                      warrior_over_knight:
                        stake: 20
                        skill_gain: 1
                  travel:
                    treasure_chance: 0.5
                    treasure_min: 1
                    treasure_max: 100
                    min_seconds: 0
                  strikes:
                    hit_points: 60
                    spell_is_spent: false
                    damage:
                      fighter: 1
                      warrior: 6
                      warrior_on_vulnerable: 10
                      wizard: 3
                      wizard_prepared: 12
                  creatures:
                    miss_chance: 0.2
                    critical_chance: 0.1
                    max_level: 1000
                    first_level_experience: 200
                    experience_step: 75
                    experience_value_step: 25
                    late_growth_level: 10
                    early_growth:
                      hit_points: 7
                      attack: 3
                      defense: 3
                    late_growth:
                      hit_points: 2
                      attack: 1
                      defense: 1
                    evolution_bonus:
                      hit_points: 0
                      attack: 0
                      defense: 0
                  battles:
                    required: false
                    turn_seconds: 0
                    proposal_seconds: 0
                    forfeit_pays: false
                  teams:
                    size: 1
                    level: 50
                    turn_limit: 50
                    vulnerable_factor: 2.0
                    resisted_factor: 0.5
                    critical_factor: 1.5
                    critical_chance: 0.05
                  entry:
                    access: open
                    private: false
                    skill_budget: 0
                    max_wealth: 0
                    creatures: any
                    creature_budget: 0
                    min_experience_value: 0
                    max_experience_value: 0
                    min_evolution_level: 2
                    fighters_per_player: 0
                    creatures_per_player: 0
                    creations_per_day: 0
                    free_experience: true
                    same_owner_contests: true
                    distinct_names: false
                    signups_per_hour: 0
                  daily:
                    winnings: 0
                    experience: 0
                  house:
                    fighters: 0
                    wild_creatures: false
                    ladder: none
                    cup: none
                    matches_per_day: 10
                    ladder_prize: 0
                    creature_ladder_prize: 0
                    cup_prize: 0
                    teams: false
                    team_ladder_prize: 0
                    team_cup_prize: 0
                changes:
                - 'fights.stake: 10 -> 15'
                summary: 1 rule changed.
        '400':
          description: '`malformed_json`, `invalid_query`, `invalid_header`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: '`unauthorized`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: '`forbidden`, `suspended`, `world_closed`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '408':
          description: '`request_timeout`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: '`body_too_large`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: '`invalid_field`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
  /rules/explanations:
    get:
      tags:
      - world
      operationId: getRuleExplanations
      summary: Read what each rule means
      description: An object from each dotted key of a ruleset to a sentence or two about it.
      parameters: []
      responses:
        '200':
          description: OK
          headers: {}
          content:
            application/json:
              schema:
                type: object
              example:
                fights.stake: What the loser of a fight forfeits, unless the result is an upset.
        '400':
          description: '`invalid_query`, `invalid_header`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: '`unauthorized`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: '`forbidden`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
  /rules:
    patch:
      tags:
      - world
      operationId: editRules
      summary: Change the rules
      description: For the admin. It changes the catalog too, and its body may be 2 MiB. A world that is `invite`, `closed` or `private` stays so unless the body names that key.
      parameters:
      - $ref: '#/components/parameters/IdempotencyKey'
      - $ref: '#/components/parameters/ActAs'
      requestBody:
        required: false
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/RulesAmendment'
            example:
              fights:
                stake: 15
      responses:
        '200':
          description: OK
          headers:
            World-Seq:
              $ref: '#/components/headers/World-Seq'
            World-Id:
              $ref: '#/components/headers/World-Id'
            World-Epoch:
              $ref: '#/components/headers/World-Epoch'
            Idempotent-Replayed:
              $ref: '#/components/headers/Idempotent-Replayed'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/RulesChange'
              example:
                rules:
                  fights:
                    stake: 15
                    skill_gain_chance: 0.5
                    skill_total: 0
                    crowd_pays: true
                    wealth_floor: 0
                    rematch_seconds: 0
                    challenge_expiry_seconds: 0
                    purse: 0
                    purse_seconds: 0
                    respite_seconds: 0
                    upsets:
                      ordinary_over_warrior:
                        stake: 25
                        skill_gain: 1
                      ordinary_over_knight:
                        stake: 40
                        skill_gain: 2
                      warrior_over_knight:
                        stake: 20
                        skill_gain: 1
                  travel:
                    treasure_chance: 0.5
                    treasure_min: 1
                    treasure_max: 100
                    min_seconds: 0
                  strikes:
                    hit_points: 60
                    spell_is_spent: false
                    damage:
                      fighter: 1
                      warrior: 6
                      warrior_on_vulnerable: 10
                      wizard: 3
                      wizard_prepared: 12
                  creatures:
                    miss_chance: 0.2
                    critical_chance: 0.1
                    max_level: 1000
                    first_level_experience: 200
                    experience_step: 75
                    experience_value_step: 25
                    late_growth_level: 10
                    early_growth:
                      hit_points: 7
                      attack: 3
                      defense: 3
                    late_growth:
                      hit_points: 2
                      attack: 1
                      defense: 1
                    evolution_bonus:
                      hit_points: 0
                      attack: 0
                      defense: 0
                  battles:
                    required: false
                    turn_seconds: 0
                    proposal_seconds: 0
                    forfeit_pays: false
                  teams:
                    size: 1
                    level: 50
                    turn_limit: 50
                    vulnerable_factor: 2.0
                    resisted_factor: 0.5
                    critical_factor: 1.5
                    critical_chance: 0.05
                  entry:
                    access: open
                    private: false
                    skill_budget: 0
                    max_wealth: 0
                    creatures: any
                    creature_budget: 0
                    min_experience_value: 0
                    max_experience_value: 0
                    min_evolution_level: 2
                    fighters_per_player: 0
                    creatures_per_player: 0
                    creations_per_day: 0
                    free_experience: true
                    same_owner_contests: true
                    distinct_names: false
                    signups_per_hour: 0
                  daily:
                    winnings: 0
                    experience: 0
                  house:
                    fighters: 0
                    wild_creatures: false
                    ladder: none
                    cup: none
                    matches_per_day: 10
                    ladder_prize: 0
                    creature_ladder_prize: 0
                    cup_prize: 0
                    teams: false
                    team_ladder_prize: 0
                    team_cup_prize: 0
                changes:
                - 'fights.stake: 10 -> 15'
                summary: 1 rule changed.
        '400':
          description: '`malformed_json`, `invalid_query`, `invalid_header`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: '`unauthorized`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: '`forbidden`, `suspended`, `world_closed`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '408':
          description: '`request_timeout`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: '`body_too_large`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: '`invalid_field`, `idempotency_key_reused`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
    get:
      tags:
      - world
      operationId: getRules
      summary: Read the ruleset in force
      description: Keyed as its file is.
      parameters: []
      responses:
        '200':
          description: OK
          headers:
            World-Seq:
              $ref: '#/components/headers/World-Seq'
            World-Id:
              $ref: '#/components/headers/World-Id'
            World-Epoch:
              $ref: '#/components/headers/World-Epoch'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Ruleset'
              example:
                fights:
                  stake: 10
                  skill_gain_chance: 0.5
                  skill_total: 0
                  crowd_pays: true
                  wealth_floor: 0
                  rematch_seconds: 0
                  challenge_expiry_seconds: 0
                  purse: 0
                  purse_seconds: 0
                  respite_seconds: 0
                  upsets:
                    ordinary_over_warrior:
                      stake: 25
                      skill_gain: 1
                    ordinary_over_knight:
                      stake: 40
                      skill_gain: 2
                    warrior_over_knight:
                      stake: 20
                      skill_gain: 1
                travel:
                  treasure_chance: 0.5
                  treasure_min: 1
                  treasure_max: 100
                  min_seconds: 0
                strikes:
                  hit_points: 60
                  spell_is_spent: false
                  damage:
                    fighter: 1
                    warrior: 6
                    warrior_on_vulnerable: 10
                    wizard: 3
                    wizard_prepared: 12
                creatures:
                  miss_chance: 0.2
                  critical_chance: 0.1
                  max_level: 1000
                  first_level_experience: 200
                  experience_step: 75
                  experience_value_step: 25
                  late_growth_level: 10
                  early_growth:
                    hit_points: 7
                    attack: 3
                    defense: 3
                  late_growth:
                    hit_points: 2
                    attack: 1
                    defense: 1
                  evolution_bonus:
                    hit_points: 0
                    attack: 0
                    defense: 0
                battles:
                  required: false
                  turn_seconds: 0
                  proposal_seconds: 0
                  forfeit_pays: false
                teams:
                  size: 3
                  level: 50
                  turn_limit: 50
                  vulnerable_factor: 2.0
                  resisted_factor: 0.5
                  critical_factor: 1.5
                  critical_chance: 0.05
                entry:
                  access: open
                  private: false
                  skill_budget: 0
                  max_wealth: 0
                  creatures: any
                  creature_budget: 0
                  min_experience_value: 0
                  max_experience_value: 0
                  min_evolution_level: 2
                  fighters_per_player: 0
                  creatures_per_player: 0
                  creations_per_day: 0
                  free_experience: true
                  same_owner_contests: true
                  distinct_names: false
                  signups_per_hour: 0
                daily:
                  winnings: 0
                  experience: 0
                house:
                  fighters: 0
                  wild_creatures: false
                  ladder: none
                  cup: none
                  matches_per_day: 10
                  ladder_prize: 0
                  creature_ladder_prize: 0
                  cup_prize: 0
                  teams: false
                  team_ladder_prize: 0
                  team_cup_prize: 0
        '400':
          description: '`invalid_query`, `invalid_header`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: '`unauthorized`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: '`forbidden`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
  /rules/book:
    get:
      tags:
      - world
      operationId: getRuleBook
      summary: Read the rule book
      description: In Markdown, with this world's own figures and catalog, and without the rules that it has turned off.
      parameters: []
      responses:
        '200':
          description: OK
          headers:
            World-Seq:
              $ref: '#/components/headers/World-Seq'
            World-Id:
              $ref: '#/components/headers/World-Id'
            World-Epoch:
              $ref: '#/components/headers/World-Epoch'
          content:
            text/markdown; charset=utf-8:
              schema:
                type: string
              example: |-
                # The rules of Tiltyard

                …
        '400':
          description: '`invalid_query`, `invalid_header`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: '`unauthorized`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: '`forbidden`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
  /llms.txt:
    get:
      tags:
      - world
      operationId: getLlmsTxt
      summary: Read how to sign up and play
      description: A short page for a language model. It tells a guest of a private world only how to get in.
      parameters: []
      responses:
        '200':
          description: OK
          headers: {}
          content:
            text/plain; charset=utf-8:
              schema:
                type: string
              example: |-
                # Tiltyard

                …
        '400':
          description: '`invalid_query`, `invalid_header`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: '`unauthorized`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: '`forbidden`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
  /:
    get:
      tags:
      - world
      operationId: getIndex
      summary: Read the index
      description: 'With `Accept: text/html`, this is the browser page.'
      parameters: []
      responses:
        '200':
          description: OK
          headers:
            World-Seq:
              $ref: '#/components/headers/World-Seq'
            World-Id:
              $ref: '#/components/headers/World-Id'
            World-Epoch:
              $ref: '#/components/headers/World-Epoch'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Index'
              example:
                name: tiltyard
                version: 0.2.0
                private: false
                world_id: 739cef93-553f-487e-ae0a-d6b617b8222f
                epoch: 0
                seq: 33
                clock_lead_seconds: 0
                counts:
                  players: 1
                  people: 3
                  fighters: 3
                  creatures: 2
                  challenges: 0
                  battles: 0
                links:
                  docs: /docs
                  openapi: /openapi.json
                  rules: /rules
                  rule_book: /rules/book
                  llms: /llms.txt
                  events: /events
        '400':
          description: '`invalid_query`, `invalid_header`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: '`unauthorized`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: '`forbidden`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
  /openapi.json:
    get:
      tags:
      - world
      operationId: getOpenApiJson
      summary: Read this document as JSON
      description: '`/docs` shows it in a browser.'
      parameters: []
      responses:
        '200':
          description: OK
          headers: {}
          content:
            application/json:
              schema:
                type: object
              example:
                openapi: 3.1.0
        '400':
          description: '`invalid_query`, `invalid_header`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: '`unauthorized`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: '`forbidden`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
  /openapi.yaml:
    get:
      tags:
      - world
      operationId: getOpenApiYaml
      summary: Read this document as YAML
      description: '`/docs` shows it in a browser.'
      parameters: []
      responses:
        '200':
          description: OK
          headers: {}
          content:
            application/yaml:
              schema:
                type: object
              example:
                openapi: 3.1.0
        '400':
          description: '`invalid_query`, `invalid_header`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: '`unauthorized`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: '`forbidden`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
  /healthz:
    get:
      tags:
      - world
      operationId: getHealth
      summary: Ask whether the server is alive
      description: It does not touch the store, and is never rate limited.
      parameters: []
      responses:
        '200':
          description: OK
          headers: {}
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Health'
              example:
                status: ok
        '400':
          description: '`invalid_query`, `invalid_header`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: '`unauthorized`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: '`forbidden`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
  /readyz:
    get:
      tags:
      - world
      operationId: getReadiness
      summary: Ask whether the server can commit
      description: It covers the listed worlds too, and under a listed world's address only that one. It writes nothing, and is never rate limited.
      parameters: []
      responses:
        '200':
          description: OK
          headers: {}
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Health'
              example:
                status: ok
        '400':
          description: '`invalid_query`, `invalid_header`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: '`unauthorized`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: '`forbidden`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
  /metrics:
    get:
      tags:
      - world
      operationId: getMetrics
      summary: Read the metrics
      description: Text for Prometheus. Under a listed world's address, it has only that world's counts.
      parameters: []
      responses:
        '200':
          description: OK
          headers: {}
          content:
            application/openmetrics-text; version=1.0.0; charset=utf-8:
              schema:
                type: string
              example: |
                tiltyard_entities{kind="fighters"} 3
        '400':
          description: '`invalid_query`, `invalid_header`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: '`unauthorized`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: '`forbidden`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
  /worlds:
    post:
      tags:
      - worlds
      operationId: createWorld
      summary: Make a world
      description: For the server's admin. The new world shares nothing with any other. `GET /worlds/{name}` is its index or its page, and every other route is under that.
      parameters:
      - $ref: '#/components/parameters/ActAs'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewWorld'
            example:
              name: north
              rules: arena
      responses:
        '201':
          description: Created
          headers:
            Location:
              $ref: '#/components/headers/Location'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/WorldWithToken'
              example:
                world:
                  name: north
                  url: /worlds/north
                  max_entities: 100000
                  created_at: '2026-01-01T12:00:00.000Z'
                token: tilt_xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx
        '400':
          description: '`malformed_json`, `invalid_query`, `invalid_header`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: '`unauthorized`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: '`forbidden`, `suspended`, `world_closed`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: '`not_found`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '408':
          description: '`request_timeout`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: '`limit_reached`, `duplicate_world`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: '`body_too_large`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: '`invalid_field`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
    get:
      tags:
      - worlds
      operationId: listWorlds
      summary: List worlds
      description: For the server's admin. By name, and without the home world.
      parameters:
      - name: name
        in: query
        required: false
        schema:
          type: string
      - name: limit
        in: query
        required: false
        schema:
          type: integer
          minimum: 1
          maximum: 500
          default: 50
      - name: cursor
        in: query
        required: false
        schema:
          type: string
      responses:
        '200':
          description: OK
          headers:
            World-Seq:
              $ref: '#/components/headers/World-Seq'
            World-Id:
              $ref: '#/components/headers/World-Id'
            World-Epoch:
              $ref: '#/components/headers/World-Epoch'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/WorldPage'
              example:
                items:
                - name: north
                  url: /worlds/north
                  max_entities: 100000
                  created_at: '2026-01-01T12:00:00.000Z'
                next: null
        '400':
          description: '`invalid_query`, `invalid_header`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: '`unauthorized`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: '`forbidden`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: '`not_found`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
  /worlds/{name}:
    get:
      tags:
      - worlds
      operationId: getWorldIndex
      summary: Read a world's index
      description: As `GET /`, for that world. Every other route is under this path too.
      parameters:
      - name: name
        in: path
        required: true
        schema:
          type: string
          pattern: ^[a-z0-9_-]{1,48}$
      responses:
        '200':
          description: OK
          headers:
            World-Seq:
              $ref: '#/components/headers/World-Seq'
            World-Id:
              $ref: '#/components/headers/World-Id'
            World-Epoch:
              $ref: '#/components/headers/World-Epoch'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Index'
              example:
                name: tiltyard
                version: 0.2.0
                private: false
                world_id: 739cef93-553f-487e-ae0a-d6b617b8222f
                epoch: 0
                seq: 33
                clock_lead_seconds: 0
                counts:
                  players: 1
                  people: 3
                  fighters: 3
                  creatures: 2
                  challenges: 0
                  battles: 0
                links:
                  docs: /docs
                  openapi: /openapi.json
                  rules: /rules
                  rule_book: /rules/book
                  llms: /llms.txt
                  events: /events
        '400':
          description: '`invalid_query`, `invalid_header`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: '`unauthorized`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: '`forbidden`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: '`not_found`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
    patch:
      tags:
      - worlds
      operationId: editWorld
      summary: Change a world
      description: For the server's admin.
      parameters:
      - name: name
        in: path
        required: true
        schema:
          type: string
          pattern: ^[a-z0-9_-]{1,48}$
      - $ref: '#/components/parameters/IdempotencyKey'
      - $ref: '#/components/parameters/ActAs'
      requestBody:
        required: false
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/WorldChanges'
            example:
              max_entities: 500000
      responses:
        '200':
          description: OK
          headers:
            World-Seq:
              $ref: '#/components/headers/World-Seq'
            World-Id:
              $ref: '#/components/headers/World-Id'
            World-Epoch:
              $ref: '#/components/headers/World-Epoch'
            Idempotent-Replayed:
              $ref: '#/components/headers/Idempotent-Replayed'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/World'
              example:
                name: north
                url: /worlds/north
                max_entities: 500000
                created_at: '2026-01-01T12:00:00.000Z'
        '400':
          description: '`malformed_json`, `invalid_query`, `invalid_header`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: '`unauthorized`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: '`forbidden`, `suspended`, `world_closed`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: '`not_found`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '408':
          description: '`request_timeout`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: '`body_too_large`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: '`invalid_field`, `idempotency_key_reused`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
    delete:
      tags:
      - worlds
      operationId: deleteWorld
      summary: Delete a world
      description: For the server's admin. Its streams end, and its data is removed.
      parameters:
      - name: name
        in: path
        required: true
        schema:
          type: string
          pattern: ^[a-z0-9_-]{1,48}$
      - $ref: '#/components/parameters/IdempotencyKey'
      - $ref: '#/components/parameters/ActAs'
      responses:
        '204':
          description: No Content
          headers:
            World-Seq:
              $ref: '#/components/headers/World-Seq'
            World-Id:
              $ref: '#/components/headers/World-Id'
            World-Epoch:
              $ref: '#/components/headers/World-Epoch'
            Idempotent-Replayed:
              $ref: '#/components/headers/Idempotent-Replayed'
        '400':
          description: '`malformed_json`, `invalid_query`, `invalid_header`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: '`unauthorized`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: '`forbidden`, `suspended`, `world_closed`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: '`not_found`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '408':
          description: '`request_timeout`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: '`body_too_large`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: '`invalid_field`, `idempotency_key_reused`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
  /worlds/{name}/admin-token:
    post:
      tags:
      - worlds
      operationId: createWorldToken
      summary: Replace a world's admin token
      description: For the server's admin. The old one stops working.
      parameters:
      - name: name
        in: path
        required: true
        schema:
          type: string
          pattern: ^[a-z0-9_-]{1,48}$
      - $ref: '#/components/parameters/ActAs'
      responses:
        '201':
          description: Created
          headers:
            Location:
              $ref: '#/components/headers/Location'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/WorldWithToken'
              example:
                world:
                  name: north
                  url: /worlds/north
                  max_entities: 100000
                  created_at: '2026-01-01T12:00:00.000Z'
                token: tilt_xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx
        '400':
          description: '`malformed_json`, `invalid_query`, `invalid_header`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: '`unauthorized`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: '`forbidden`, `suspended`, `world_closed`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: '`not_found`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '408':
          description: '`request_timeout`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: '`body_too_large`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: '`invalid_field`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
  /world-changes:
    get:
      tags:
      - worlds
      operationId: listWorldChanges
      summary: List the worlds that have new events
      description: For the server's admin. It misses no listed world, and wakes none. It lists them all if the cursor is from before a restart, and with several nodes it may list one again.
      parameters:
      - name: cursor
        in: query
        required: false
        schema:
          type: string
        description: The `next` of the last answer. Without it, every world is listed.
      - name: wait
        in: query
        required: false
        schema:
          type: integer
          minimum: 0
          maximum: 60
        description: Seconds for which an empty answer is held, until a world has new events.
      responses:
        '200':
          description: OK
          headers: {}
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ChangedWorlds'
              example:
                items:
                - name: north
                  seq: 42
                next: BgHVqtWq1arVqlUH
        '400':
          description: '`invalid_query`, `invalid_header`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: '`unauthorized`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: '`forbidden`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: '`not_found`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`rate_limited`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
components:
  securitySchemes:
    token:
      type: http
      scheme: bearer
  parameters:
    IdempotencyKey:
      name: Idempotency-Key
      in: header
      description: A repeat by the same caller within 24 hours gets the first answer again, and acts once.
      schema:
        type: string
        minLength: 1
        maxLength: 255
    ActAs:
      name: Act-As
      in: header
      description: 'For the admin: be treated wholly as this player.'
      schema:
        type: string
        format: uuid
    LastEventId:
      name: Last-Event-ID
      in: header
      description: Start after this `seq`.
      schema:
        type: integer
        minimum: 0
  headers:
    World-Seq:
      description: The last event that the answer reflects. Stream from it to miss nothing.
      schema:
        type: integer
    World-Id:
      description: Tells one world from another, such as after a reset.
      schema:
        type: string
    World-Epoch:
      description: Changes when the world goes back in time, after a restore or a failover.
      schema:
        type: integer
    Location:
      description: The path of what was created.
      schema:
        type: string
    Idempotent-Replayed:
      description: '`true` when this is the first answer, given again.'
      schema:
        type: string
    Retry-After:
      description: Seconds to wait.
      schema:
        type: integer
  schemas:
    Acceptance:
      type: object
      required: []
      properties:
        auto:
          anyOf:
          - type: boolean
          - type: 'null'
          description: Whether the server plays the opponent's turns.
      additionalProperties: false
    Access:
      description: 'Who may write: guests too, anyone who signs up, those whom the admin invites, or the admin alone.'
      anyOf:
      - type: string
        enum:
        - open
        - players
        - invite
        - closed
      - type: string
    Action:
      type: object
      description: One action, and whether it would be allowed now.
      required:
      - id
      - with
      - action
      - open
      - code
      - detail
      - retry_at
      properties:
        id:
          oneOf:
          - $ref: '#/components/schemas/Id'
            description: Who would act, or what would be acted on. Null for `me`.
          - type: 'null'
        with:
          type:
          - string
          - 'null'
          description: What followed the colon.
        action:
          $ref: '#/components/schemas/ActionName'
        open:
          type: boolean
        code:
          oneOf:
          - $ref: '#/components/schemas/ErrorCode'
            description: What it would be refused with. Null, as the next two are, if it is open.
          - type: 'null'
        detail:
          type:
          - string
          - 'null'
        retry_at:
          oneOf:
          - $ref: '#/components/schemas/Time'
            description: When this refusal ends, if it is a wait.
          - type: 'null'
    ActionName:
      description: Something that a caller can do.
      anyOf:
      - type: string
        enum:
        - create_fighter
        - create_creature
        - take_starter
        - create_team
        - create_tournament
        - edit
        - delete
        - enlist
        - rest
        - travel
        - return
        - prepare_spell
        - accept_next
        - decline_next
        - train
        - explore
        - spar
        - challenge
        - propose_battle
        - strike
        - attack
        - special_attack
        - buy
        - enter
        - withdraw
        - seal_skill
        - draw_match
        - forfeit
        - accept
        - decline
        - cancel
        - start
        - finish
        - play
      - type: string
    Actions:
      type: object
      description: The actions that were asked about.
      required:
      - items
      - subjects
      properties:
        items:
          type: array
          items:
            $ref: '#/components/schemas/Action'
        subjects:
          type: array
          items:
            $ref: '#/components/schemas/Id'
          description: Ask again after an event with one of these subjects, or a change of the rules or the catalog.
    Allowance:
      type: object
      description: What a player may still gain today. Null means no cap.
      required:
      - winnings
      - experience
      - resets_at
      properties:
        winnings:
          type:
          - integer
          - 'null'
          format: int64
          minimum: 0
        experience:
          type:
          - integer
          - 'null'
          format: int64
          minimum: 0
        resets_at:
          $ref: '#/components/schemas/Time'
    Attack:
      type: object
      description: One creature's attack on another. Both are shown as after the reply, if there was one.
      required:
      - result
      - effect
      - damage
      - defeated
      - experience_gained
      - levels_gained
      - just_evolved
      - attacker
      - target
      - battle
      - reply
      - messages
      - summary
      properties:
        result:
          $ref: '#/components/schemas/AttackResult'
        effect:
          oneOf:
          - $ref: '#/components/schemas/Effect'
            description: Null for a plain attack.
          - type: 'null'
        damage:
          type: integer
          format: int64
          description: The formula's, even where fewer hit points were left.
          minimum: 0
        defeated:
          type: boolean
        experience_gained:
          type: integer
          format: int64
          minimum: 0
        levels_gained:
          type: integer
          format: int64
          minimum: 0
        just_evolved:
          type: boolean
        attacker:
          $ref: '#/components/schemas/Creature'
        target:
          $ref: '#/components/schemas/Creature'
        battle:
          oneOf:
          - $ref: '#/components/schemas/Battle'
          - type: 'null'
        reply:
          oneOf:
          - $ref: '#/components/schemas/Reply'
          - type: 'null'
        messages:
          type: array
          items:
            type: string
          description: Lines that tell the blow, the defeat, the new level and the evolution.
        summary:
          type: string
    AttackResult:
      description: How an attack landed.
      anyOf:
      - type: string
        enum:
        - hit
        - critical
        - miss
      - type: string
    Battle:
      type: object
      description: An agreed contest, turn by turn. Its moves are its events.
      required:
      - id
      - kind
      - status
      - challenger
      - opponent
      - to_move
      - winner
      - challenger_auto
      - opponent_auto
      - turns_played
      - expires_at
      - ending
      - summary
      - created_at
      - ended_at
      - turn
      - turns_left
      - teams
      - last_turn
      - rated
      - rating_change
      - region
      - experience
      - caught
      - tournament_id
      - match_id
      - deal
      properties:
        id:
          $ref: '#/components/schemas/Id'
        kind:
          $ref: '#/components/schemas/BattleKind'
        status:
          $ref: '#/components/schemas/BattleStatus'
        challenger:
          $ref: '#/components/schemas/Ref'
        opponent:
          $ref: '#/components/schemas/Ref'
        to_move:
          oneOf:
          - $ref: '#/components/schemas/Ref'
            description: In a duel. Teams choose at the same time.
          - type: 'null'
        winner:
          oneOf:
          - $ref: '#/components/schemas/Ref'
          - type: 'null'
        challenger_auto:
          type: boolean
          description: Whether the server plays the challenger's turns.
        opponent_auto:
          type: boolean
          description: Whether the server plays the opponent's turns.
        turns_played:
          type: integer
          format: int32
          minimum: 0
        expires_at:
          oneOf:
          - $ref: '#/components/schemas/Time'
            description: Of the proposal, or of the turn.
          - type: 'null'
        ending:
          oneOf:
          - $ref: '#/components/schemas/Ending'
          - type: 'null'
        summary:
          type: string
        created_at:
          $ref: '#/components/schemas/Time'
        ended_at:
          oneOf:
          - $ref: '#/components/schemas/Time'
          - type: 'null'
        turn:
          type:
          - integer
          - 'null'
          format: int32
          description: The turn to be played. This and the rest are null except in a team battle that has begun.
          minimum: 0
        turns_left:
          type:
          - integer
          - 'null'
          format: int32
          description: Before the limit.
          minimum: 0
        teams:
          oneOf:
          - $ref: '#/components/schemas/Lineups'
          - type: 'null'
        last_turn:
          type:
          - array
          - 'null'
          items:
            $ref: '#/components/schemas/Step'
          description: What happened in the turn before.
        rated:
          type:
          - boolean
          - 'null'
          description: Whether its result moves ratings, which only that of a proposed battle does.
        rating_change:
          type:
          - integer
          - 'null'
          format: int32
          description: What the winner took from the loser's rating.
        region:
          oneOf:
          - $ref: '#/components/schemas/RegionId'
            description: In the wilds.
          - type: 'null'
        experience:
          type:
          - integer
          - 'null'
          format: int64
          description: What a win or a catch in the wilds gave, to all members together.
          minimum: 0
        caught:
          oneOf:
          - $ref: '#/components/schemas/Ref'
            description: The creature that was caught.
          - type: 'null'
        tournament_id:
          oneOf:
          - $ref: '#/components/schemas/Id'
            description: These two are set if it is a tournament's battle.
          - type: 'null'
        match_id:
          oneOf:
          - $ref: '#/components/schemas/Id'
          - type: 'null'
        deal:
          type:
          - integer
          - 'null'
          format: int32
          description: From 1, in a match of deals. Two battles have each, with the teams swapped.
          minimum: 0
    BattleAnswer:
      type: object
      description: A battle after an action.
      required:
      - battle
      - summary
      properties:
        battle:
          $ref: '#/components/schemas/Battle'
        summary:
          type: string
    BattleCancelledEvent:
      type: object
      description: An event of type `battle.cancelled`.
      required:
      - seq
      - type
      - at
      - subjects
      - summary
      - data
      properties:
        seq:
          type: integer
          minimum: 1
        type:
          type: string
          enum:
          - battle.cancelled
        at:
          $ref: '#/components/schemas/Time'
        subjects:
          type: array
          items:
            $ref: '#/components/schemas/Id'
        summary:
          type: string
        data:
          $ref: '#/components/schemas/BattleAnswer'
    BattleDeclinedEvent:
      type: object
      description: An event of type `battle.declined`.
      required:
      - seq
      - type
      - at
      - subjects
      - summary
      - data
      properties:
        seq:
          type: integer
          minimum: 1
        type:
          type: string
          enum:
          - battle.declined
        at:
          $ref: '#/components/schemas/Time'
        subjects:
          type: array
          items:
            $ref: '#/components/schemas/Id'
        summary:
          type: string
        data:
          $ref: '#/components/schemas/BattleAnswer'
    BattleExpiredEvent:
      type: object
      description: An event of type `battle.expired`.
      required:
      - seq
      - type
      - at
      - subjects
      - summary
      - data
      properties:
        seq:
          type: integer
          minimum: 1
        type:
          type: string
          enum:
          - battle.expired
        at:
          $ref: '#/components/schemas/Time'
        subjects:
          type: array
          items:
            $ref: '#/components/schemas/Id'
        summary:
          type: string
        data:
          $ref: '#/components/schemas/BattleAnswer'
    BattleFinishedEvent:
      type: object
      description: An event of type `battle.finished`.
      required:
      - seq
      - type
      - at
      - subjects
      - summary
      - data
      properties:
        seq:
          type: integer
          minimum: 1
        type:
          type: string
          enum:
          - battle.finished
        at:
          $ref: '#/components/schemas/Time'
        subjects:
          type: array
          items:
            $ref: '#/components/schemas/Id'
        summary:
          type: string
        data:
          $ref: '#/components/schemas/BattleAnswer'
    BattleKind:
      description: Who a battle is between.
      anyOf:
      - type: string
        enum:
        - creatures
        - fighters
        - teams
      - type: string
    BattleMember:
      type: object
      description: A copy of a creature, made for one battle. Its figures are those before stages.
      required:
      - species_id
      - name
      - creature_id
      - type
      - level
      - hit_points
      - max_hit_points
      - attack
      - defense
      - speed
      - stages
      - poisoned
      - moves_seen
      - moves
      properties:
        species_id:
          $ref: '#/components/schemas/SpeciesId'
        name:
          type: string
          description: Its nickname, or else its species' name.
        creature_id:
          oneOf:
          - $ref: '#/components/schemas/Id'
            description: Null if it was dealt, is wild, or is a ladder's copy.
          - type: 'null'
        type:
          $ref: '#/components/schemas/CreatureType'
        level:
          type: integer
          format: int32
          minimum: 0
        hit_points:
          type: integer
          format: int32
          minimum: 0
        max_hit_points:
          type: integer
          format: int32
          minimum: 0
        attack:
          type: integer
          format: int32
          minimum: 0
        defense:
          type: integer
          format: int32
          minimum: 0
        speed:
          type: integer
          format: int32
          minimum: 0
        stages:
          $ref: '#/components/schemas/Stages'
        poisoned:
          type: boolean
        moves_seen:
          type: array
          items:
            $ref: '#/components/schemas/MoveId'
          description: The moves that it has made in this battle.
        moves:
          type:
          - array
          - 'null'
          items:
            $ref: '#/components/schemas/OpenMove'
          description: All of its moves, in a match of deals. Null in any other battle.
    BattlePage:
      type: object
      required:
      - items
      - next
      properties:
        items:
          type: array
          items:
            $ref: '#/components/schemas/Battle'
        next:
          type:
          - string
          - 'null'
          description: Send it as `cursor` for more. Null on the last page. A page may be short and still have one.
    BattleProposedEvent:
      type: object
      description: An event of type `battle.proposed`.
      required:
      - seq
      - type
      - at
      - subjects
      - summary
      - data
      properties:
        seq:
          type: integer
          minimum: 1
        type:
          type: string
          enum:
          - battle.proposed
        at:
          $ref: '#/components/schemas/Time'
        subjects:
          type: array
          items:
            $ref: '#/components/schemas/Id'
        summary:
          type: string
        data:
          $ref: '#/components/schemas/BattleAnswer'
    BattleRules:
      type: object
      required:
      - required
      - turn_seconds
      - proposal_seconds
      - forfeit_pays
      properties:
        required:
          type: boolean
        turn_seconds:
          type: integer
          format: int64
          minimum: 0
        proposal_seconds:
          type: integer
          format: int64
          minimum: 0
        forfeit_pays:
          type: boolean
    BattleStartedEvent:
      type: object
      description: An event of type `battle.started`.
      required:
      - seq
      - type
      - at
      - subjects
      - summary
      - data
      properties:
        seq:
          type: integer
          minimum: 1
        type:
          type: string
          enum:
          - battle.started
        at:
          $ref: '#/components/schemas/Time'
        subjects:
          type: array
          items:
            $ref: '#/components/schemas/Id'
        summary:
          type: string
        data:
          $ref: '#/components/schemas/BattleAnswer'
    BattleStatus:
      description: How far a battle has come.
      anyOf:
      - type: string
        enum:
        - pending
        - active
        - finished
        - declined
        - cancelled
        - expired
      - type: string
    BattleTurnEvent:
      type: object
      description: An event of type `battle.turn`.
      required:
      - seq
      - type
      - at
      - subjects
      - summary
      - data
      properties:
        seq:
          type: integer
          minimum: 1
        type:
          type: string
          enum:
          - battle.turn
        at:
          $ref: '#/components/schemas/Time'
        subjects:
          type: array
          items:
            $ref: '#/components/schemas/Id'
        summary:
          type: string
        data:
          $ref: '#/components/schemas/TurnPlayed'
    BattlesWon:
      type: object
      description: The score of a match between teams.
      required:
      - challenger
      - opponent
      properties:
        challenger:
          type: integer
          format: int32
          minimum: 0
        opponent:
          type: integer
          format: int32
          minimum: 0
    Bout:
      type: object
      description: One bout of a match.
      required:
      - skill
      - winner
      properties:
        skill:
          $ref: '#/components/schemas/Skill'
        winner:
          $ref: '#/components/schemas/Ref'
    Catalog:
      type: object
      description: Each table is an object by id, in the order of the game's file.
      required:
      - theme
      - skills
      - kinds
      - types
      - moves
      - species
      - items
      - regions
      - messages
      properties:
        theme:
          $ref: '#/components/schemas/Theme'
        skills:
          type: object
          additionalProperties:
            $ref: '#/components/schemas/CatalogName'
          propertyNames:
            type: string
        kinds:
          type: object
          additionalProperties:
            $ref: '#/components/schemas/CatalogName'
          propertyNames:
            type: string
        types:
          type: object
          additionalProperties:
            $ref: '#/components/schemas/CatalogType'
          propertyNames:
            type: string
        moves:
          type: object
          additionalProperties:
            $ref: '#/components/schemas/CatalogMove'
          propertyNames:
            type: string
        species:
          type: object
          additionalProperties:
            $ref: '#/components/schemas/SpeciesEntry'
          propertyNames:
            type: string
        items:
          type: object
          additionalProperties:
            $ref: '#/components/schemas/CatalogItem'
          propertyNames:
            type: string
        regions:
          type: object
          additionalProperties:
            $ref: '#/components/schemas/CatalogRegion'
          propertyNames:
            type: string
        messages:
          $ref: '#/components/schemas/CatalogMessages'
    CatalogAnswer:
      allOf:
      - $ref: '#/components/schemas/Catalog'
      - type: object
        required:
        - words
        properties:
          words:
            $ref: '#/components/schemas/Words'
      description: The things that a game is made of.
    CatalogChangedEvent:
      type: object
      description: An event of type `catalog.changed`.
      required:
      - seq
      - type
      - at
      - subjects
      - summary
      - data
      properties:
        seq:
          type: integer
          minimum: 1
        type:
          type: string
          enum:
          - catalog.changed
        at:
          $ref: '#/components/schemas/Time'
        subjects:
          type: array
          items:
            $ref: '#/components/schemas/Id'
        summary:
          type: string
        data:
          $ref: '#/components/schemas/CatalogData'
    CatalogData:
      type: object
      description: What changed in the catalog. `GET /catalog` has the new one.
      required:
      - changes
      - total
      properties:
        changes:
          type: array
          items:
            type: string
          description: 'Lines such as `types.plasma: retired`: the first 100.'
        total:
          type: integer
          format: int32
          minimum: 0
    CatalogEvolution:
      type: object
      required:
      - level
      - into
      properties:
        level:
          type: integer
          format: int32
          minimum: 0
        into:
          $ref: '#/components/schemas/SpeciesId'
    CatalogItem:
      type: object
      required:
      - name
      - description
      - picture
      - price
      - starting
      - effect
      - retired
      properties:
        name:
          $ref: '#/components/schemas/Name'
        description:
          type:
          - string
          - 'null'
        picture:
          type:
          - string
          - 'null'
        price:
          type:
          - integer
          - 'null'
          format: int64
          description: Null if it is not for sale.
          minimum: 0
        starting:
          type: integer
          format: int32
          description: How many a new player gets.
          minimum: 0
        effect:
          oneOf:
          - $ref: '#/components/schemas/ItemEffect'
          - type: 'null'
        retired:
          type: boolean
    CatalogMessages:
      type: object
      description: The game's own messages, in Fluent.
      required:
      - text
      properties:
        text:
          type: string
    CatalogMove:
      type: object
      required:
      - name
      - description
      - type
      - power
      - accuracy
      - priority
      - uses
      - effect
      - retired
      properties:
        name:
          $ref: '#/components/schemas/Name'
        description:
          type:
          - string
          - 'null'
        type:
          oneOf:
          - $ref: '#/components/schemas/CreatureType'
          - type: 'null'
        power:
          type: integer
          format: int32
          minimum: 0
        accuracy:
          type: number
          format: double
        priority:
          type: integer
          format: int32
        uses:
          type:
          - integer
          - 'null'
          format: int32
          description: In one battle. Null for any number.
          minimum: 0
        effect:
          oneOf:
          - $ref: '#/components/schemas/MoveEffect'
          - type: 'null'
        retired:
          type: boolean
    CatalogName:
      type: object
      description: A skill, or a kind of fighter.
      required:
      - name
      properties:
        name:
          $ref: '#/components/schemas/Name'
    CatalogRegion:
      type: object
      required:
      - name
      - description
      - picture
      - levels
      - species
      - needs
      - retired
      properties:
        name:
          $ref: '#/components/schemas/Name'
        description:
          type:
          - string
          - 'null'
        picture:
          type:
          - string
          - 'null'
        levels:
          type: array
          items:
            type: integer
            format: int32
            minimum: 0
          description: The lowest and the highest level of its creatures.
        species:
          type: object
          description: The weight of each species in the draw.
          additionalProperties:
            type: integer
            format: int32
            minimum: 0
          propertyNames:
            type: string
        needs:
          oneOf:
          - $ref: '#/components/schemas/ItemId'
          - type: 'null'
        retired:
          type: boolean
    CatalogType:
      type: object
      required:
      - name
      - color
      - letters
      - resists
      - vulnerable_to
      - retired
      properties:
        name:
          $ref: '#/components/schemas/Name'
        color:
          type:
          - string
          - 'null'
        letters:
          type: string
          description: A creature that evolves into a species with one of these first letters gets this type.
        resists:
          type: array
          items:
            $ref: '#/components/schemas/CreatureType'
        vulnerable_to:
          type: array
          items:
            $ref: '#/components/schemas/CreatureType'
        retired:
          type: boolean
    Challenge:
      type: object
      description: One fighter's challenge to another, pending or ended.
      required:
      - id
      - status
      - skill
      - challenger
      - opponent
      - fight_id
      - blocked_by
      - withdrawable
      - summary
      - created_at
      - expires_at
      - ended_at
      properties:
        id:
          $ref: '#/components/schemas/Id'
        status:
          $ref: '#/components/schemas/ChallengeStatus'
        skill:
          $ref: '#/components/schemas/Skill'
        challenger:
          $ref: '#/components/schemas/Ref'
        opponent:
          $ref: '#/components/schemas/Ref'
        fight_id:
          oneOf:
          - $ref: '#/components/schemas/Id'
          - type: 'null'
        blocked_by:
          oneOf:
          - $ref: '#/components/schemas/Obstacle'
            description: What accepting would be refused with now. Null if it would work, or has ended.
          - type: 'null'
        withdrawable:
          type: boolean
          description: Whether the challenger may withdraw it now.
        summary:
          type: string
        created_at:
          $ref: '#/components/schemas/Time'
        expires_at:
          oneOf:
          - $ref: '#/components/schemas/Time'
          - type: 'null'
        ended_at:
          oneOf:
          - $ref: '#/components/schemas/Time'
          - type: 'null'
    ChallengeCancelledEvent:
      type: object
      description: An event of type `challenge.cancelled`.
      required:
      - seq
      - type
      - at
      - subjects
      - summary
      - data
      properties:
        seq:
          type: integer
          minimum: 1
        type:
          type: string
          enum:
          - challenge.cancelled
        at:
          $ref: '#/components/schemas/Time'
        subjects:
          type: array
          items:
            $ref: '#/components/schemas/Id'
        summary:
          type: string
        data:
          $ref: '#/components/schemas/Outcome'
    ChallengeDeclinedEvent:
      type: object
      description: An event of type `challenge.declined`.
      required:
      - seq
      - type
      - at
      - subjects
      - summary
      - data
      properties:
        seq:
          type: integer
          minimum: 1
        type:
          type: string
          enum:
          - challenge.declined
        at:
          $ref: '#/components/schemas/Time'
        subjects:
          type: array
          items:
            $ref: '#/components/schemas/Id'
        summary:
          type: string
        data:
          $ref: '#/components/schemas/Outcome'
    ChallengeExpiredEvent:
      type: object
      description: An event of type `challenge.expired`.
      required:
      - seq
      - type
      - at
      - subjects
      - summary
      - data
      properties:
        seq:
          type: integer
          minimum: 1
        type:
          type: string
          enum:
          - challenge.expired
        at:
          $ref: '#/components/schemas/Time'
        subjects:
          type: array
          items:
            $ref: '#/components/schemas/Id'
        summary:
          type: string
        data:
          $ref: '#/components/schemas/Outcome'
    ChallengeIssuedEvent:
      type: object
      description: An event of type `challenge.issued`.
      required:
      - seq
      - type
      - at
      - subjects
      - summary
      - data
      properties:
        seq:
          type: integer
          minimum: 1
        type:
          type: string
          enum:
          - challenge.issued
        at:
          $ref: '#/components/schemas/Time'
        subjects:
          type: array
          items:
            $ref: '#/components/schemas/Id'
        summary:
          type: string
        data:
          $ref: '#/components/schemas/Outcome'
    ChallengePage:
      type: object
      required:
      - items
      - next
      properties:
        items:
          type: array
          items:
            $ref: '#/components/schemas/Challenge'
        next:
          type:
          - string
          - 'null'
          description: Send it as `cursor` for more. Null on the last page. A page may be short and still have one.
    ChallengeStatus:
      description: Whether a challenge still waits, or how it ended.
      anyOf:
      - type: string
        enum:
        - pending
        - fought
        - declined
        - withdrawn
        - expired
        - cancelled
      - type: string
    ChallengeWithdrawnEvent:
      type: object
      description: An event of type `challenge.withdrawn`.
      required:
      - seq
      - type
      - at
      - subjects
      - summary
      - data
      properties:
        seq:
          type: integer
          minimum: 1
        type:
          type: string
          enum:
          - challenge.withdrawn
        at:
          $ref: '#/components/schemas/Time'
        subjects:
          type: array
          items:
            $ref: '#/components/schemas/Id'
        summary:
          type: string
        data:
          $ref: '#/components/schemas/Outcome'
    ChangedWorld:
      type: object
      description: A listed world that has new events.
      required:
      - name
      - seq
      properties:
        name:
          type: string
        seq:
          type: integer
          format: int64
          description: The number of its last event.
          minimum: 0
    ChangedWorlds:
      type: object
      description: The worlds that have new events, all in one answer.
      required:
      - items
      - next
      properties:
        items:
          type: array
          items:
            $ref: '#/components/schemas/ChangedWorld'
        next:
          type: string
          description: Send it as `cursor` for what changes after this.
    Counts:
      type: object
      description: What is live. People include fighters; challenges are pending ones, and battles open ones.
      required:
      - players
      - people
      - fighters
      - creatures
      - challenges
      - battles
      properties:
        players:
          type: integer
          minimum: 0
        people:
          type: integer
          minimum: 0
        fighters:
          type: integer
          minimum: 0
        creatures:
          type: integer
          minimum: 0
        challenges:
          type: integer
          minimum: 0
        battles:
          type: integer
          minimum: 0
    Creature:
      type: object
      description: A creature. All its figures are public.
      required:
      - id
      - species
      - species_id
      - nickname
      - level
      - hit_points
      - max_hit_points
      - attack
      - defense
      - speed
      - moves
      - experience
      - next_level_experience
      - experience_value
      - type
      - evolved
      - evolution
      - incapacitated
      - battle_id
      - auto_accept
      - house
      - owner
      - summary
      - created_at
      properties:
        id:
          $ref: '#/components/schemas/Id'
        species:
          $ref: '#/components/schemas/Name'
        species_id:
          oneOf:
          - $ref: '#/components/schemas/SpeciesId'
            description: Null, as `speed` and `moves` are, unless it is a creature of the catalog.
          - type: 'null'
        nickname:
          oneOf:
          - $ref: '#/components/schemas/Name'
            description: Where there is one, it is the creature's name in refs and summaries.
          - type: 'null'
        level:
          type: integer
          format: int64
          minimum: 0
        hit_points:
          type: integer
          format: int64
          minimum: 0
        max_hit_points:
          type: integer
          format: int64
          minimum: 0
        attack:
          type: integer
          format: int64
          minimum: 0
        defense:
          type: integer
          format: int64
          minimum: 0
        speed:
          type:
          - integer
          - 'null'
          format: int64
          minimum: 0
        moves:
          type:
          - array
          - 'null'
          items:
            $ref: '#/components/schemas/MoveId'
          description: Those that it has learned.
        experience:
          type: integer
          format: int64
          minimum: 0
        next_level_experience:
          type:
          - integer
          - 'null'
          format: int64
          description: The total that the next level takes. Null at the last level.
          minimum: 0
        experience_value:
          type: integer
          format: int64
          description: What its victor earns.
          minimum: 0
        type:
          oneOf:
          - $ref: '#/components/schemas/CreatureType'
            description: One that was typed in has none until it evolves.
          - type: 'null'
        evolved:
          type: boolean
        evolution:
          oneOf:
          - $ref: '#/components/schemas/Evolution'
            description: As given at creation, or the next one of a catalog's species.
          - type: 'null'
        incapacitated:
          type: boolean
        battle_id:
          oneOf:
          - $ref: '#/components/schemas/Id'
            description: The battle that it is fighting now.
          - type: 'null'
        auto_accept:
          type: boolean
          description: 'A standing order: it accepts every battle at once, and is played for.'
        house:
          type: boolean
          description: Whether it is wild.
        owner:
          oneOf:
          - $ref: '#/components/schemas/Ref'
            description: Null for what a guest created.
          - type: 'null'
        summary:
          type: string
        created_at:
          $ref: '#/components/schemas/Time'
        metadata:
          $ref: '#/components/schemas/Metadata'
        app_metadata:
          $ref: '#/components/schemas/Metadata'
    CreatureAnswer:
      type: object
      description: A creature after an action.
      required:
      - creature
      - summary
      properties:
        creature:
          $ref: '#/components/schemas/Creature'
        summary:
          type: string
    CreatureAttackedEvent:
      type: object
      description: An event of type `creature.attacked`.
      required:
      - seq
      - type
      - at
      - subjects
      - summary
      - data
      properties:
        seq:
          type: integer
          minimum: 1
        type:
          type: string
          enum:
          - creature.attacked
        at:
          $ref: '#/components/schemas/Time'
        subjects:
          type: array
          items:
            $ref: '#/components/schemas/Id'
        summary:
          type: string
        data:
          $ref: '#/components/schemas/Attack'
    CreatureChanges:
      type: object
      required: []
      properties:
        nickname:
          anyOf:
          - type: string
            minLength: 0
            maxLength: 64
          - type: 'null'
          description: '`""` clears it.'
        auto_accept:
          anyOf:
          - type: boolean
          - type: 'null'
        metadata:
          anyOf:
          - type: object
            additionalProperties: true
            description: 'An app''s own data: 2 KiB and 8 levels at most. It is merged by top-level key, and `null` removes a key.'
          - type: 'null'
        app_metadata:
          anyOf:
          - type: object
            additionalProperties: true
            description: 'An app''s own data: 2 KiB and 8 levels at most. It is merged by top-level key, and `null` removes a key.'
          - type: 'null'
          description: For the admin, also under `Act-As`.
      additionalProperties: false
    CreatureCreatedEvent:
      type: object
      description: An event of type `creature.created`.
      required:
      - seq
      - type
      - at
      - subjects
      - summary
      - data
      properties:
        seq:
          type: integer
          minimum: 1
        type:
          type: string
          enum:
          - creature.created
        at:
          $ref: '#/components/schemas/Time'
        subjects:
          type: array
          items:
            $ref: '#/components/schemas/Id'
        summary:
          type: string
        data:
          $ref: '#/components/schemas/CreatureAnswer'
    CreatureDeletedEvent:
      type: object
      description: An event of type `creature.deleted`.
      required:
      - seq
      - type
      - at
      - subjects
      - summary
      - data
      properties:
        seq:
          type: integer
          minimum: 1
        type:
          type: string
          enum:
          - creature.deleted
        at:
          $ref: '#/components/schemas/Time'
        subjects:
          type: array
          items:
            $ref: '#/components/schemas/Id'
        summary:
          type: string
        data:
          $ref: '#/components/schemas/Ref'
    CreatureEvolvedEvent:
      type: object
      description: An event of type `creature.evolved`.
      required:
      - seq
      - type
      - at
      - subjects
      - summary
      - data
      properties:
        seq:
          type: integer
          minimum: 1
        type:
          type: string
          enum:
          - creature.evolved
        at:
          $ref: '#/components/schemas/Time'
        subjects:
          type: array
          items:
            $ref: '#/components/schemas/Id'
        summary:
          type: string
        data:
          $ref: '#/components/schemas/CreatureAnswer'
    CreatureOpponent:
      type: object
      description: What a contest with one opponent holds, as things stand.
      required:
      - opponent
      - blocked_by
      - send_blocked_by
      - retry_at
      - at_once
      - terms
      - prize
      - loss
      - if_won
      - if_lost
      - purse_at
      properties:
        opponent:
          $ref: '#/components/schemas/Creature'
        blocked_by:
          oneOf:
          - $ref: '#/components/schemas/ErrorCode'
            description: What asking for it, or accepting it, would be refused with now.
          - type: 'null'
        send_blocked_by:
          oneOf:
          - $ref: '#/components/schemas/ErrorCode'
            description: What asking for it would be refused with. If only `blocked_by` is set, it would wait.
          - type: 'null'
        retry_at:
          oneOf:
          - $ref: '#/components/schemas/Time'
            description: With `cooldown`.
          - type: 'null'
        at_once:
          type: boolean
          description: Whether it would begin without waiting for an answer.
        terms:
          oneOf:
          - $ref: '#/components/schemas/FightTerms'
            description: Of a win in a fight. Null for a battle.
          - type: 'null'
        prize:
          type: integer
          format: int64
          description: 'What winning would bring: wealth for a fighter, and experience for a creature.'
          minimum: 0
        loss:
          type: integer
          format: int64
          description: The wealth that losing would cost.
          minimum: 0
        if_won:
          oneOf:
          - $ref: '#/components/schemas/Payout'
            description: Why a win would bring `prize`. Null for a battle.
          - type: 'null'
        if_lost:
          oneOf:
          - $ref: '#/components/schemas/Payout'
            description: 'Why a loss would cost `loss`: what the other would be paid.'
          - type: 'null'
        purse_at:
          oneOf:
          - $ref: '#/components/schemas/Time'
            description: When these two may next fight for a purse, if one of them has won it too recently.
          - type: 'null'
    CreatureOpponentPage:
      type: object
      required:
      - items
      - next
      properties:
        items:
          type: array
          items:
            $ref: '#/components/schemas/CreatureOpponent'
        next:
          type:
          - string
          - 'null'
          description: Send it as `cursor` for more. Null on the last page. A page may be short and still have one.
    CreaturePage:
      type: object
      required:
      - items
      - next
      properties:
        items:
          type: array
          items:
            $ref: '#/components/schemas/Creature'
        next:
          type:
          - string
          - 'null'
          description: Send it as `cursor` for more. Null on the last page. A page may be short and still have one.
    CreatureRestedEvent:
      type: object
      description: An event of type `creature.rested`.
      required:
      - seq
      - type
      - at
      - subjects
      - summary
      - data
      properties:
        seq:
          type: integer
          minimum: 1
        type:
          type: string
          enum:
          - creature.rested
        at:
          $ref: '#/components/schemas/Time'
        subjects:
          type: array
          items:
            $ref: '#/components/schemas/Id'
        summary:
          type: string
        data:
          $ref: '#/components/schemas/CreatureAnswer'
    CreatureRules:
      type: object
      required:
      - miss_chance
      - critical_chance
      - max_level
      - first_level_experience
      - experience_step
      - experience_value_step
      - late_growth_level
      - early_growth
      - late_growth
      - evolution_bonus
      properties:
        miss_chance:
          type: number
          format: double
        critical_chance:
          type: number
          format: double
        max_level:
          type: integer
          format: int64
          minimum: 0
        first_level_experience:
          type: integer
          format: int64
          minimum: 0
        experience_step:
          type: integer
          format: int64
          minimum: 0
        experience_value_step:
          type: integer
          format: int64
          minimum: 0
        late_growth_level:
          type: integer
          format: int64
          minimum: 0
        early_growth:
          $ref: '#/components/schemas/Growth'
        late_growth:
          $ref: '#/components/schemas/Growth'
        evolution_bonus:
          $ref: '#/components/schemas/Growth'
    CreatureSource:
      description: Whether players may type in a creature's figures, or only find those of the catalog.
      anyOf:
      - type: string
        enum:
        - any
        - catalog
      - type: string
    CreatureTrainedEvent:
      type: object
      description: An event of type `creature.trained`.
      required:
      - seq
      - type
      - at
      - subjects
      - summary
      - data
      properties:
        seq:
          type: integer
          minimum: 1
        type:
          type: string
          enum:
          - creature.trained
        at:
          $ref: '#/components/schemas/Time'
        subjects:
          type: array
          items:
            $ref: '#/components/schemas/Id'
        summary:
          type: string
        data:
          $ref: '#/components/schemas/Training'
    CreatureType:
      description: The type of a creature or a move. Each world's catalog has its own.
      anyOf:
      - type: string
        enum: ["light","dark","nature","tech"]
      - type: string
    CreatureUpdatedEvent:
      type: object
      description: An event of type `creature.updated`.
      required:
      - seq
      - type
      - at
      - subjects
      - summary
      - data
      properties:
        seq:
          type: integer
          minimum: 1
        type:
          type: string
          enum:
          - creature.updated
        at:
          $ref: '#/components/schemas/Time'
        subjects:
          type: array
          items:
            $ref: '#/components/schemas/Id'
        summary:
          type: string
        data:
          $ref: '#/components/schemas/CreatureAnswer'
    CupSchedule:
      description: How often the house's cup is played.
      anyOf:
      - type: string
        enum:
        - none
        - daily
        - weekly
      - type: string
    DailyRules:
      type: object
      required:
      - winnings
      - experience
      properties:
        winnings:
          type: integer
          format: int64
          minimum: 0
        experience:
          type: integer
          format: int64
          minimum: 0
    Damage:
      type: object
      description: What a strike would take off.
      required:
      - damage
      properties:
        damage:
          type: integer
          format: int64
          minimum: 0
    DecidedBy:
      description: What decided a match between teams.
      anyOf:
      - type: string
        enum:
        - battles
        - hit_points
        - coin
      - type: string
    Discovery:
      type: object
      description: A species that a player has owned.
      required:
      - species_id
      - first_owned_at
      properties:
        species_id:
          $ref: '#/components/schemas/SpeciesId'
        first_owned_at:
          $ref: '#/components/schemas/Time'
    DiscoveryPage:
      type: object
      required:
      - items
      - next
      properties:
        items:
          type: array
          items:
            $ref: '#/components/schemas/Discovery'
        next:
          type:
          - string
          - 'null'
          description: Send it as `cursor` for more. Null on the last page. A page may be short and still have one.
    Effect:
      description: How a special attack's type met its target's.
      anyOf:
      - type: string
        enum:
        - same_type
        - resisted
        - vulnerable
        - neutral
      - type: string
    Ending:
      description: How a finished battle ended.
      anyOf:
      - type: string
        enum:
        - defeat
        - forfeit
        - timeout
        - draw
        - decision
        - fled
        - caught
      - type: string
    Enlistment:
      type: object
      required: []
      properties:
        kind:
          anyOf:
          - type: string
            enum:
            - fighter
            - wizard
            - warrior
            - knight_errant
          - type: 'null'
          description: '`fighter` if left out.'
        skills:
          anyOf:
          - type: object
            required: []
            properties: {"spear":{"anyOf":[{"type":"integer","minimum":0,"maximum":10},{"type":"null"}]},"unarmed_combat":{"anyOf":[{"type":"integer","minimum":0,"maximum":10},{"type":"null"}]},"mace":{"anyOf":[{"type":"integer","minimum":0,"maximum":10},{"type":"null"}]},"broadsword":{"anyOf":[{"type":"integer","minimum":0,"maximum":10},{"type":"null"}]}}
            additionalProperties: false
            description: Secret levels, each 0 if left out. They can never be read back.
          - type: 'null'
        auto_accept:
          anyOf:
          - type: boolean
          - type: 'null'
          description: 'A standing order: it accepts every request and battle at once, and is played for.'
        metadata:
          anyOf:
          - type: object
            additionalProperties: true
            description: 'An app''s own data: 2 KiB and 8 levels at most. It is merged by top-level key, and `null` removes a key.'
          - type: 'null'
        app_metadata:
          anyOf:
          - type: object
            additionalProperties: true
            description: 'An app''s own data: 2 KiB and 8 levels at most. It is merged by top-level key, and `null` removes a key.'
          - type: 'null'
          description: For the admin, also under `Act-As`.
      additionalProperties: false
    Enrolment:
      type: object
      description: An entrant who has come into a tournament, or left it.
      required:
      - tournament
      - entrant
      - summary
      properties:
        tournament:
          $ref: '#/components/schemas/Tournament'
        entrant:
          $ref: '#/components/schemas/Ref'
        summary:
          type: string
    EntryRules:
      type: object
      required:
      - access
      - private
      - skill_budget
      - max_wealth
      - creatures
      - creature_budget
      - min_experience_value
      - max_experience_value
      - min_evolution_level
      - fighters_per_player
      - creatures_per_player
      - creations_per_day
      - free_experience
      - same_owner_contests
      - distinct_names
      - signups_per_hour
      properties:
        access:
          $ref: '#/components/schemas/Access'
        private:
          type: boolean
        skill_budget:
          type: integer
          format: int64
          minimum: 0
        max_wealth:
          type: integer
          format: int64
          minimum: 0
        creatures:
          $ref: '#/components/schemas/CreatureSource'
        creature_budget:
          type: integer
          format: int64
          minimum: 0
        min_experience_value:
          type: integer
          format: int64
          minimum: 0
        max_experience_value:
          type: integer
          format: int64
          minimum: 0
        min_evolution_level:
          type: integer
          format: int64
          minimum: 0
        fighters_per_player:
          type: integer
          format: int64
          minimum: 0
        creatures_per_player:
          type: integer
          format: int64
          minimum: 0
        creations_per_day:
          type: integer
          format: int64
          minimum: 0
        free_experience:
          type: boolean
        same_owner_contests:
          type: boolean
        distinct_names:
          type: boolean
        signups_per_hour:
          type: integer
          format: int64
          minimum: 0
    Erasure:
      type: object
      description: The erasing of every name that something had. No answer shows them from its start.
      required:
      - id
      - subject
      - status
      - created_at
      - finished_at
      properties:
        id:
          $ref: '#/components/schemas/Id'
        subject:
          $ref: '#/components/schemas/Id'
        status:
          $ref: '#/components/schemas/ErasureStatus'
        created_at:
          $ref: '#/components/schemas/Time'
        finished_at:
          oneOf:
          - $ref: '#/components/schemas/Time'
          - type: 'null'
    ErasureData:
      type: object
      description: An erasure that is done.
      required:
      - erasure
      properties:
        erasure:
          $ref: '#/components/schemas/Erasure'
    ErasureFinishedEvent:
      type: object
      description: An event of type `erasure.finished`.
      required:
      - seq
      - type
      - at
      - subjects
      - summary
      - data
      properties:
        seq:
          type: integer
          minimum: 1
        type:
          type: string
          enum:
          - erasure.finished
        at:
          $ref: '#/components/schemas/Time'
        subjects:
          type: array
          items:
            $ref: '#/components/schemas/Id'
        summary:
          type: string
        data:
          $ref: '#/components/schemas/ErasureData'
    ErasureStatus:
      description: Whether the names are still on their way out of the store.
      anyOf:
      - type: string
        enum:
        - running
        - done
      - type: string
    ErrorCode:
      description: Why a request failed, for programs. More codes may be added.
      anyOf:
      - type: string
        enum:
        - malformed_json
        - invalid_query
        - invalid_header
        - unauthorized
        - forbidden
        - not_found
        - method_not_allowed
        - request_timeout
        - history_unavailable
        - body_too_large
        - invalid_field
        - unknown_reference
        - not_a_fighter
        - over_budget
        - self_challenge
        - self_attack
        - idempotency_key_reused
        - rate_limited
        - internal_error
        - unavailable
        - limit_reached
        - duplicate_player
        - duplicate_person
        - already_a_fighter
        - not_adult
        - no_wealth
        - insufficient_wealth
        - same_owner
        - duplicate_challenge
        - cooldown
        - challenge_not_pending
        - keeps_no_requests
        - no_pending_challenges
        - no_eligible_challenge
        - withdraw_not_allowed
        - not_a_knight
        - traveling
        - not_traveling
        - not_a_wizard
        - not_evolved
        - incapacitated
        - in_battle
        - battle_required
        - not_your_turn
        - duplicate_battle
        - battle_not_pending
        - battle_not_active
        - suspended
        - world_closed
        - opponent_suspended
        - duplicate_external_id
        - tournament_not_open
        - tournament_not_running
        - duplicate_entry
        - not_entered
        - not_a_ladder
        - duplicate_match
        - match_not_pending
        - no_opponent
        - duplicate_world
        - no_species
        - team_is_empty
        - team_is_dealt
        - stale_turn
        - already_chosen
        - invalid_choice
        - missing_item
        - not_for_sale
      - type: string
    Event:
      oneOf:
      - $ref: '#/components/schemas/RulesChangedEvent'
      - $ref: '#/components/schemas/PlayerCreatedEvent'
      - $ref: '#/components/schemas/PlayerDeletedEvent'
      - $ref: '#/components/schemas/PersonCreatedEvent'
      - $ref: '#/components/schemas/PersonGrantedEvent'
      - $ref: '#/components/schemas/PersonDeletedEvent'
      - $ref: '#/components/schemas/FighterCreatedEvent'
      - $ref: '#/components/schemas/FighterEnlistedEvent'
      - $ref: '#/components/schemas/FighterDepartedEvent'
      - $ref: '#/components/schemas/FighterReturnedEvent'
      - $ref: '#/components/schemas/FighterPreparedEvent'
      - $ref: '#/components/schemas/FighterStruckEvent'
      - $ref: '#/components/schemas/FighterRestedEvent'
      - $ref: '#/components/schemas/FighterGrantedEvent'
      - $ref: '#/components/schemas/FighterDeletedEvent'
      - $ref: '#/components/schemas/FightFinishedEvent'
      - $ref: '#/components/schemas/ChallengeIssuedEvent'
      - $ref: '#/components/schemas/ChallengeDeclinedEvent'
      - $ref: '#/components/schemas/ChallengeWithdrawnEvent'
      - $ref: '#/components/schemas/ChallengeExpiredEvent'
      - $ref: '#/components/schemas/ChallengeCancelledEvent'
      - $ref: '#/components/schemas/CreatureCreatedEvent'
      - $ref: '#/components/schemas/CreatureAttackedEvent'
      - $ref: '#/components/schemas/CreatureTrainedEvent'
      - $ref: '#/components/schemas/CreatureEvolvedEvent'
      - $ref: '#/components/schemas/CreatureRestedEvent'
      - $ref: '#/components/schemas/CreatureDeletedEvent'
      - $ref: '#/components/schemas/BattleProposedEvent'
      - $ref: '#/components/schemas/BattleStartedEvent'
      - $ref: '#/components/schemas/BattleFinishedEvent'
      - $ref: '#/components/schemas/BattleDeclinedEvent'
      - $ref: '#/components/schemas/BattleCancelledEvent'
      - $ref: '#/components/schemas/BattleExpiredEvent'
      - $ref: '#/components/schemas/PlayerUpdatedEvent'
      - $ref: '#/components/schemas/PersonUpdatedEvent'
      - $ref: '#/components/schemas/FighterUpdatedEvent'
      - $ref: '#/components/schemas/CreatureUpdatedEvent'
      - $ref: '#/components/schemas/TournamentCreatedEvent'
      - $ref: '#/components/schemas/TournamentStartedEvent'
      - $ref: '#/components/schemas/TournamentFinishedEvent'
      - $ref: '#/components/schemas/TournamentCancelledEvent'
      - $ref: '#/components/schemas/TournamentDeletedEvent'
      - $ref: '#/components/schemas/TournamentEnteredEvent'
      - $ref: '#/components/schemas/TournamentWithdrawnEvent'
      - $ref: '#/components/schemas/MatchDrawnEvent'
      - $ref: '#/components/schemas/MatchFinishedEvent'
      - $ref: '#/components/schemas/MatchCancelledEvent'
      - $ref: '#/components/schemas/ErasureFinishedEvent'
      - $ref: '#/components/schemas/CatalogChangedEvent'
      - $ref: '#/components/schemas/TeamCreatedEvent'
      - $ref: '#/components/schemas/TeamUpdatedEvent'
      - $ref: '#/components/schemas/TeamDeletedEvent'
      - $ref: '#/components/schemas/BattleTurnEvent'
      - $ref: '#/components/schemas/ItemPurchasedEvent'
      - $ref: '#/components/schemas/ItemGrantedEvent'
      - $ref: '#/components/schemas/UnknownEvent'
      description: Something that happened. `seq` counts from 1, with no gaps. `subjects` are the ids of all concerned, owners and battle too. More types may be added.
    EventPage:
      type: object
      required:
      - items
      - next
      properties:
        items:
          type: array
          items:
            $ref: '#/components/schemas/Event'
        next:
          type:
          - string
          - 'null'
          description: Send it as `cursor` for more. Null on the last page. A page may be short and still have one.
    Evolution:
      type: object
      description: The level at which a creature evolves, and what it becomes.
      required:
      - level
      - species
      - type
      properties:
        level:
          type: integer
          format: int64
          minimum: 0
        species:
          $ref: '#/components/schemas/Name'
        type:
          $ref: '#/components/schemas/CreatureType'
    Expedition:
      type: object
      required:
      - region
      properties:
        region:
          type: string
        auto:
          anyOf:
          - type: boolean
          - type: 'null'
          description: Whether the server plays the team's turns. It uses no item.
      additionalProperties: false
    Experience:
      type: object
      required:
      - amount
      properties:
        amount:
          type: integer
          minimum: 1
          maximum: 1000000000
      additionalProperties: false
    Exploration:
      type: object
      required: []
      properties:
        auto:
          anyOf:
          - type: boolean
          - type: 'null'
          description: Whether the server plays the explorer's turns.
      additionalProperties: false
    FieldError:
      type: object
      description: What is wrong with one field.
      required:
      - pointer
      - detail
      properties:
        pointer:
          type: string
          description: A JSON Pointer into the body, such as `/skills/spear`.
        detail:
          type: string
    Fight:
      type: object
      description: |-
        A fight that has been fought. It shares its challenge's id. It has `upset: true` if a lower rank
        beat a higher, and `shortfall` if the prize was less than its terms offered.
      required:
      - id
      - skill
      - challenger
      - opponent
      - winner
      - loser
      - prize
      - loss
      - terms
      - purse
      - rating_change
      - summary
      - fought_at
      properties:
        id:
          $ref: '#/components/schemas/Id'
        skill:
          $ref: '#/components/schemas/Skill'
        challenger:
          $ref: '#/components/schemas/Ref'
        opponent:
          $ref: '#/components/schemas/Ref'
        winner:
          $ref: '#/components/schemas/Ref'
        loser:
          $ref: '#/components/schemas/Ref'
        prize:
          type: integer
          format: int64
          description: What the winner gained.
          minimum: 0
        loss:
          type: integer
          format: int64
          description: What the loser really lost.
          minimum: 0
        terms:
          oneOf:
          - $ref: '#/components/schemas/FightTerms'
            description: What it was fought for, as it turned out. Null, as the next two are, in an old record.
          - type: 'null'
        purse:
          type:
          - integer
          - 'null'
          format: int64
          description: The part of the prize that was a purse.
          minimum: 0
        rating_change:
          type:
          - integer
          - 'null'
          format: int32
          description: What the winner took from the loser's rating.
        summary:
          type: string
        fought_at:
          $ref: '#/components/schemas/Time'
        upset:
          type: boolean
        shortfall:
          $ref: '#/components/schemas/Shortfall'
    FightFinishedEvent:
      type: object
      description: An event of type `fight.finished`.
      required:
      - seq
      - type
      - at
      - subjects
      - summary
      - data
      properties:
        seq:
          type: integer
          minimum: 1
        type:
          type: string
          enum:
          - fight.finished
        at:
          $ref: '#/components/schemas/Time'
        subjects:
          type: array
          items:
            $ref: '#/components/schemas/Id'
        summary:
          type: string
        data:
          $ref: '#/components/schemas/Outcome'
    FightPage:
      type: object
      required:
      - items
      - next
      properties:
        items:
          type: array
          items:
            $ref: '#/components/schemas/Fight'
        next:
          type:
          - string
          - 'null'
          description: Send it as `cursor` for more. Null on the last page. A page may be short and still have one.
    FightRules:
      type: object
      required:
      - stake
      - skill_gain_chance
      - skill_total
      - crowd_pays
      - wealth_floor
      - rematch_seconds
      - challenge_expiry_seconds
      - purse
      - purse_seconds
      - respite_seconds
      - upsets
      properties:
        stake:
          type: integer
          format: int64
          minimum: 0
        skill_gain_chance:
          type: number
          format: double
        skill_total:
          type: integer
          format: int64
          minimum: 0
        crowd_pays:
          type: boolean
        wealth_floor:
          type: integer
          format: int64
          minimum: 0
        rematch_seconds:
          type: integer
          format: int64
          minimum: 0
        challenge_expiry_seconds:
          type: integer
          format: int64
          minimum: 0
        purse:
          type: integer
          format: int64
          minimum: 0
        purse_seconds:
          type: integer
          format: int64
          minimum: 0
        respite_seconds:
          type: integer
          format: int64
          minimum: 0
        upsets:
          $ref: '#/components/schemas/Upsets'
    FightTerms:
      description: |-
        What a fight is for: the stake; the stake and a purse; or nothing, because the opponent has a
        respite or the winner's owner has won all that they may today.
      anyOf:
      - type: string
        enum:
        - stake
        - purse
        - respite
        - friendly
      - type: string
    Fighter:
      type: object
      description: A person who fights. Its skill levels are secret, and are never sent.
      required:
      - id
      - name
      - age
      - adult
      - wealth
      - owner
      - spendable
      - kind
      - description
      - vulnerable
      - spell_prepared
      - traveling
      - can_return_at
      - hit_points
      - max_hit_points
      - incapacitated
      - battle_id
      - pending_challenges
      - wins
      - losses
      - rating
      - auto_accept
      - house
      - respite_until
      - summary
      - created_at
      properties:
        id:
          $ref: '#/components/schemas/Id'
        name:
          $ref: '#/components/schemas/Name'
        age:
          type: integer
          format: int32
          minimum: 0
        adult:
          type: boolean
        wealth:
          type: integer
          format: int64
          minimum: 0
        owner:
          oneOf:
          - $ref: '#/components/schemas/Ref'
            description: Null for what a guest created.
          - type: 'null'
        spendable:
          type: integer
          format: int64
          description: Its wealth above what it started with, which is what it can buy items with.
          minimum: 0
        kind:
          $ref: '#/components/schemas/Kind'
        description:
          type: string
        vulnerable:
          type: boolean
          description: Whether a warrior's strike does its greater damage.
        spell_prepared:
          type: boolean
        traveling:
          type: boolean
        can_return_at:
          oneOf:
          - $ref: '#/components/schemas/Time'
            description: Null at home.
          - type: 'null'
        hit_points:
          type: integer
          format: int64
          minimum: 0
        max_hit_points:
          type: integer
          format: int64
          minimum: 0
        incapacitated:
          type: boolean
        battle_id:
          oneOf:
          - $ref: '#/components/schemas/Id'
            description: The battle that it is fighting now.
          - type: 'null'
        pending_challenges:
          type: integer
          format: int32
          description: How many requests wait for its answer.
          minimum: 0
        wins:
          type: integer
          format: int64
          minimum: 0
        losses:
          type: integer
          format: int64
          minimum: 0
        rating:
          type: integer
          format: int32
          description: Elo, from 1500.
        auto_accept:
          type: boolean
          description: 'A standing order: it accepts every request and battle at once, and is played for.'
        house:
          type: boolean
        respite_until:
          oneOf:
          - $ref: '#/components/schemas/Time'
            description: Until then, a challenge to it is fought for no stake.
          - type: 'null'
        summary:
          type: string
        created_at:
          $ref: '#/components/schemas/Time'
        metadata:
          $ref: '#/components/schemas/Metadata'
        app_metadata:
          $ref: '#/components/schemas/Metadata'
    FighterAnswer:
      type: object
      description: A fighter after an action.
      required:
      - fighter
      - summary
      properties:
        fighter:
          $ref: '#/components/schemas/Fighter'
        summary:
          type: string
    FighterChanges:
      type: object
      required: []
      properties:
        name:
          anyOf:
          - type: string
            minLength: 1
            maxLength: 64
          - type: 'null'
        auto_accept:
          anyOf:
          - type: boolean
          - type: 'null'
        metadata:
          anyOf:
          - type: object
            additionalProperties: true
            description: 'An app''s own data: 2 KiB and 8 levels at most. It is merged by top-level key, and `null` removes a key.'
          - type: 'null'
        app_metadata:
          anyOf:
          - type: object
            additionalProperties: true
            description: 'An app''s own data: 2 KiB and 8 levels at most. It is merged by top-level key, and `null` removes a key.'
          - type: 'null'
          description: For the admin, also under `Act-As`.
      additionalProperties: false
    FighterCreatedEvent:
      type: object
      description: An event of type `fighter.created`.
      required:
      - seq
      - type
      - at
      - subjects
      - summary
      - data
      properties:
        seq:
          type: integer
          minimum: 1
        type:
          type: string
          enum:
          - fighter.created
        at:
          $ref: '#/components/schemas/Time'
        subjects:
          type: array
          items:
            $ref: '#/components/schemas/Id'
        summary:
          type: string
        data:
          $ref: '#/components/schemas/FighterAnswer'
    FighterDeletedEvent:
      type: object
      description: An event of type `fighter.deleted`.
      required:
      - seq
      - type
      - at
      - subjects
      - summary
      - data
      properties:
        seq:
          type: integer
          minimum: 1
        type:
          type: string
          enum:
          - fighter.deleted
        at:
          $ref: '#/components/schemas/Time'
        subjects:
          type: array
          items:
            $ref: '#/components/schemas/Id'
        summary:
          type: string
        data:
          $ref: '#/components/schemas/Ref'
    FighterDepartedEvent:
      type: object
      description: An event of type `fighter.departed`.
      required:
      - seq
      - type
      - at
      - subjects
      - summary
      - data
      properties:
        seq:
          type: integer
          minimum: 1
        type:
          type: string
          enum:
          - fighter.departed
        at:
          $ref: '#/components/schemas/Time'
        subjects:
          type: array
          items:
            $ref: '#/components/schemas/Id'
        summary:
          type: string
        data:
          $ref: '#/components/schemas/FighterAnswer'
    FighterEnlistedEvent:
      type: object
      description: An event of type `fighter.enlisted`.
      required:
      - seq
      - type
      - at
      - subjects
      - summary
      - data
      properties:
        seq:
          type: integer
          minimum: 1
        type:
          type: string
          enum:
          - fighter.enlisted
        at:
          $ref: '#/components/schemas/Time'
        subjects:
          type: array
          items:
            $ref: '#/components/schemas/Id'
        summary:
          type: string
        data:
          $ref: '#/components/schemas/FighterAnswer'
    FighterGrant:
      type: object
      description: Wealth that the admin gave a fighter, or took.
      required:
      - fighter
      - amount
      - reason
      - summary
      properties:
        fighter:
          $ref: '#/components/schemas/Fighter'
        amount:
          type: integer
          format: int64
        reason:
          type:
          - string
          - 'null'
        summary:
          type: string
    FighterGrantedEvent:
      type: object
      description: An event of type `fighter.granted`.
      required:
      - seq
      - type
      - at
      - subjects
      - summary
      - data
      properties:
        seq:
          type: integer
          minimum: 1
        type:
          type: string
          enum:
          - fighter.granted
        at:
          $ref: '#/components/schemas/Time'
        subjects:
          type: array
          items:
            $ref: '#/components/schemas/Id'
        summary:
          type: string
        data:
          $ref: '#/components/schemas/FighterGrant'
    FighterOpponent:
      type: object
      description: What a contest with one opponent holds, as things stand.
      required:
      - opponent
      - blocked_by
      - send_blocked_by
      - retry_at
      - at_once
      - terms
      - prize
      - loss
      - if_won
      - if_lost
      - purse_at
      properties:
        opponent:
          $ref: '#/components/schemas/Fighter'
        blocked_by:
          oneOf:
          - $ref: '#/components/schemas/ErrorCode'
            description: What asking for it, or accepting it, would be refused with now.
          - type: 'null'
        send_blocked_by:
          oneOf:
          - $ref: '#/components/schemas/ErrorCode'
            description: What asking for it would be refused with. If only `blocked_by` is set, it would wait.
          - type: 'null'
        retry_at:
          oneOf:
          - $ref: '#/components/schemas/Time'
            description: With `cooldown`.
          - type: 'null'
        at_once:
          type: boolean
          description: Whether it would begin without waiting for an answer.
        terms:
          oneOf:
          - $ref: '#/components/schemas/FightTerms'
            description: Of a win in a fight. Null for a battle.
          - type: 'null'
        prize:
          type: integer
          format: int64
          description: 'What winning would bring: wealth for a fighter, and experience for a creature.'
          minimum: 0
        loss:
          type: integer
          format: int64
          description: The wealth that losing would cost.
          minimum: 0
        if_won:
          oneOf:
          - $ref: '#/components/schemas/Payout'
            description: Why a win would bring `prize`. Null for a battle.
          - type: 'null'
        if_lost:
          oneOf:
          - $ref: '#/components/schemas/Payout'
            description: 'Why a loss would cost `loss`: what the other would be paid.'
          - type: 'null'
        purse_at:
          oneOf:
          - $ref: '#/components/schemas/Time'
            description: When these two may next fight for a purse, if one of them has won it too recently.
          - type: 'null'
    FighterOpponentPage:
      type: object
      required:
      - items
      - next
      properties:
        items:
          type: array
          items:
            $ref: '#/components/schemas/FighterOpponent'
        next:
          type:
          - string
          - 'null'
          description: Send it as `cursor` for more. Null on the last page. A page may be short and still have one.
    FighterPage:
      type: object
      required:
      - items
      - next
      properties:
        items:
          type: array
          items:
            $ref: '#/components/schemas/Fighter'
        next:
          type:
          - string
          - 'null'
          description: Send it as `cursor` for more. Null on the last page. A page may be short and still have one.
    FighterPreparedEvent:
      type: object
      description: An event of type `fighter.prepared`.
      required:
      - seq
      - type
      - at
      - subjects
      - summary
      - data
      properties:
        seq:
          type: integer
          minimum: 1
        type:
          type: string
          enum:
          - fighter.prepared
        at:
          $ref: '#/components/schemas/Time'
        subjects:
          type: array
          items:
            $ref: '#/components/schemas/Id'
        summary:
          type: string
        data:
          $ref: '#/components/schemas/Preparation'
    FighterRestedEvent:
      type: object
      description: An event of type `fighter.rested`.
      required:
      - seq
      - type
      - at
      - subjects
      - summary
      - data
      properties:
        seq:
          type: integer
          minimum: 1
        type:
          type: string
          enum:
          - fighter.rested
        at:
          $ref: '#/components/schemas/Time'
        subjects:
          type: array
          items:
            $ref: '#/components/schemas/Id'
        summary:
          type: string
        data:
          $ref: '#/components/schemas/FighterAnswer'
    FighterReturnedEvent:
      type: object
      description: An event of type `fighter.returned`.
      required:
      - seq
      - type
      - at
      - subjects
      - summary
      - data
      properties:
        seq:
          type: integer
          minimum: 1
        type:
          type: string
          enum:
          - fighter.returned
        at:
          $ref: '#/components/schemas/Time'
        subjects:
          type: array
          items:
            $ref: '#/components/schemas/Id'
        summary:
          type: string
        data:
          $ref: '#/components/schemas/Homecoming'
    FighterStruckEvent:
      type: object
      description: An event of type `fighter.struck`.
      required:
      - seq
      - type
      - at
      - subjects
      - summary
      - data
      properties:
        seq:
          type: integer
          minimum: 1
        type:
          type: string
          enum:
          - fighter.struck
        at:
          $ref: '#/components/schemas/Time'
        subjects:
          type: array
          items:
            $ref: '#/components/schemas/Id'
        summary:
          type: string
        data:
          $ref: '#/components/schemas/Strike'
    FighterUpdatedEvent:
      type: object
      description: An event of type `fighter.updated`.
      required:
      - seq
      - type
      - at
      - subjects
      - summary
      - data
      properties:
        seq:
          type: integer
          minimum: 1
        type:
          type: string
          enum:
          - fighter.updated
        at:
          $ref: '#/components/schemas/Time'
        subjects:
          type: array
          items:
            $ref: '#/components/schemas/Id'
        summary:
          type: string
        data:
          $ref: '#/components/schemas/FighterAnswer'
    Figure:
      description: A figure that a move can raise or lower.
      anyOf:
      - type: string
        enum:
        - attack
        - defense
        - speed
      - type: string
    Forfeiture:
      type: object
      required:
      - side
      properties:
        side:
          type: string
          format: uuid
          description: The fighter, creature or team that gives up.
      additionalProperties: false
    Growth:
      type: object
      required:
      - hit_points
      - attack
      - defense
      properties:
        hit_points:
          type: integer
          format: int64
          minimum: 0
        attack:
          type: integer
          format: int64
          minimum: 0
        defense:
          type: integer
          format: int64
          minimum: 0
    Health:
      type: object
      description: Says `ok`.
      required:
      - status
      properties:
        status:
          type: string
    HeldMove:
      type: object
      description: A move as it was defined when the battle began.
      required:
      - id
      - name
      - type
      - power
      - accuracy
      - priority
      - effect
      - uses_left
      properties:
        id:
          $ref: '#/components/schemas/MoveId'
        name:
          type: string
        type:
          oneOf:
          - $ref: '#/components/schemas/CreatureType'
          - type: 'null'
        power:
          type: integer
          format: int32
          minimum: 0
        accuracy:
          type: number
          format: double
        priority:
          type: integer
          format: int32
        effect:
          oneOf:
          - $ref: '#/components/schemas/MoveEffect'
          - type: 'null'
        uses_left:
          type:
          - integer
          - 'null'
          format: int32
          description: Null for any number.
          minimum: 0
    Holding:
      type: object
      description: How many of an item a player has.
      required:
      - item
      - quantity
      properties:
        item:
          $ref: '#/components/schemas/ItemId'
        quantity:
          type: integer
          format: int64
          minimum: 0
    HoldingPage:
      type: object
      required:
      - items
      - next
      properties:
        items:
          type: array
          items:
            $ref: '#/components/schemas/Holding'
        next:
          type:
          - string
          - 'null'
          description: Send it as `cursor` for more. Null on the last page. A page may be short and still have one.
    Homecoming:
      type: object
      description: A knight who has come home.
      required:
      - fighter
      - treasure
      - summary
      properties:
        fighter:
          $ref: '#/components/schemas/Fighter'
        treasure:
          type: integer
          format: int64
          description: 0 where none was found.
          minimum: 0
        summary:
          type: string
    HouseRules:
      type: object
      required:
      - fighters
      - wild_creatures
      - ladder
      - cup
      - matches_per_day
      - ladder_prize
      - creature_ladder_prize
      - cup_prize
      - teams
      - team_ladder_prize
      - team_cup_prize
      properties:
        fighters:
          type: integer
          format: int64
          minimum: 0
        wild_creatures:
          type: boolean
        ladder:
          $ref: '#/components/schemas/LadderSchedule'
        cup:
          $ref: '#/components/schemas/CupSchedule'
        matches_per_day:
          type: integer
          format: int64
          minimum: 0
        ladder_prize:
          type: integer
          format: int64
          minimum: 0
        creature_ladder_prize:
          type: integer
          format: int64
          minimum: 0
        cup_prize:
          type: integer
          format: int64
          minimum: 0
        teams:
          type: boolean
        team_ladder_prize:
          type: integer
          format: int64
          minimum: 0
        team_cup_prize:
          type: integer
          format: int64
          minimum: 0
    Id:
      type: string
      format: uuid
      description: A UUID.
    Import:
      type: object
      description: What became of a class list.
      required:
      - columns
      - items
      properties:
        columns:
          type: array
          items:
            type: string
          description: Each column's header, or else one of its cells.
        items:
          type: array
          items:
            $ref: '#/components/schemas/ImportedRow'
    ImportStatus:
      description: What became of a row of a class list.
      anyOf:
      - type: string
        enum:
        - created
        - existing
        - refused
      - type: string
    ImportedRow:
      type: object
      description: One row of a class list.
      required:
      - line
      - name
      - external_id
      - status
      - player
      - token
      - detail
      properties:
        line:
          type: integer
          description: Where the row begins in the body, from 1.
          minimum: 0
        name:
          type: string
        external_id:
          type: string
        status:
          $ref: '#/components/schemas/ImportStatus'
        player:
          oneOf:
          - $ref: '#/components/schemas/Player'
            description: Null if the row is refused, or a dry run would create it.
          - type: 'null'
        token:
          type:
          - string
          - 'null'
          description: Shown this once. An existing player gets one only with `reissue`.
        detail:
          type:
          - string
          - 'null'
          description: Why the row is refused.
    Index:
      type: object
      description: What this server is, and what is in its world. A guest of a private world gets only what is required.
      required:
      - name
      - version
      - private
      - links
      properties:
        name:
          type: string
        version:
          type: string
        commit:
          type: string
          description: The commit that the server was built from, where the build knew it.
        private:
          type: boolean
          description: Whether reading needs a token.
        world_id:
          $ref: '#/components/schemas/Id'
        epoch:
          type: integer
          format: int64
          description: As `World-Epoch`.
          minimum: 0
        seq:
          type: integer
          format: int64
          minimum: 0
        clock_lead_seconds:
          type: integer
          format: int64
          description: How far the world's time is ahead of the server's clock. It is 0 unless a clock was wrong.
          minimum: 0
        counts:
          $ref: '#/components/schemas/Counts'
        links:
          $ref: '#/components/schemas/Links'
    ItemEffect:
      oneOf:
      - type: object
        description: Multiplies the chance of a catch.
        required:
        - catch
        properties:
          catch:
            type: number
            format: double
      - type: object
        description: Restores this share of the active member's maximum hit points.
        required:
        - heal
        properties:
          heal:
            type: number
            format: double
      description: What an item does in the wilds.
    ItemGrant:
      type: object
      description: Items that the admin gave a player, or took.
      required:
      - player
      - item
      - quantity
      - held
      - reason
      - summary
      properties:
        player:
          $ref: '#/components/schemas/Ref'
        item:
          $ref: '#/components/schemas/ItemId'
        quantity:
          type: integer
          format: int64
          description: Negative where they were taken.
        held:
          type: integer
          format: int64
          description: How many the player has now.
          minimum: 0
        reason:
          type:
          - string
          - 'null'
        summary:
          type: string
    ItemGrantedEvent:
      type: object
      description: An event of type `item.granted`.
      required:
      - seq
      - type
      - at
      - subjects
      - summary
      - data
      properties:
        seq:
          type: integer
          minimum: 1
        type:
          type: string
          enum:
          - item.granted
        at:
          $ref: '#/components/schemas/Time'
        subjects:
          type: array
          items:
            $ref: '#/components/schemas/Id'
        summary:
          type: string
        data:
          $ref: '#/components/schemas/ItemGrant'
    ItemId:
      type: string
      description: An id in `GET /catalog`.
    ItemPurchasedEvent:
      type: object
      description: An event of type `item.purchased`.
      required:
      - seq
      - type
      - at
      - subjects
      - summary
      - data
      properties:
        seq:
          type: integer
          minimum: 1
        type:
          type: string
          enum:
          - item.purchased
        at:
          $ref: '#/components/schemas/Time'
        subjects:
          type: array
          items:
            $ref: '#/components/schemas/Id'
        summary:
          type: string
        data:
          $ref: '#/components/schemas/Purchase'
    Kind:
      type: string
      description: What sort of fighter someone is.
      enum:
      - fighter
      - wizard
      - warrior
      - knight_errant
    LadderSchedule:
      description: How long a season of the house's ladders lasts.
      anyOf:
      - type: string
        enum:
        - none
        - weekly
        - monthly
      - type: string
    Lineup:
      type: object
      description: One team in a battle.
      required:
      - active
      - has_chosen
      - members
      properties:
        active:
          type: integer
          format: int32
          description: An index into `members`.
          minimum: 0
        has_chosen:
          type: boolean
          description: Whether it has made this turn's choice. One on `auto` always has.
        members:
          type: array
          items:
            $ref: '#/components/schemas/BattleMember'
    Lineups:
      type: object
      description: Both teams in a battle.
      required:
      - challenger
      - opponent
      properties:
        challenger:
          $ref: '#/components/schemas/Lineup'
        opponent:
          $ref: '#/components/schemas/Lineup'
    Links:
      type: object
      description: Where to go next.
      required:
      - docs
      - openapi
      - rules
      - rule_book
      - llms
      - events
      properties:
        docs:
          type: string
        openapi:
          type: string
        rules:
          type: string
        rule_book:
          type: string
        llms:
          type: string
        events:
          type: string
    Match:
      type: object
      description: Two entrants' meeting. It changes nothing but the tournament.
      required:
      - id
      - tournament
      - round
      - slot
      - status
      - challenger
      - opponent
      - winner
      - bouts
      - turns_played
      - battles
      - battles_won
      - decided_by
      - summary
      - created_at
      - played_at
      properties:
        id:
          $ref: '#/components/schemas/Id'
        tournament:
          $ref: '#/components/schemas/Ref'
        round:
          type:
          - integer
          - 'null'
          format: int32
          description: Null in a ladder.
          minimum: 0
        slot:
          type:
          - integer
          - 'null'
          format: int32
          description: Which pair of its round it is, from 0. In a knockout, pairs 2n and 2n + 1 feed pair n of the next.
          minimum: 0
        status:
          $ref: '#/components/schemas/MatchStatus'
        challenger:
          $ref: '#/components/schemas/Ref'
          description: In a ladder, the one who asked.
        opponent:
          $ref: '#/components/schemas/Ref'
        winner:
          oneOf:
          - $ref: '#/components/schemas/Ref'
          - type: 'null'
        bouts:
          type: array
          items:
            $ref: '#/components/schemas/Bout'
          description: Between fighters.
        turns_played:
          type:
          - integer
          - 'null'
          format: int32
          description: Between creatures, or in all the battles between teams.
          minimum: 0
        battles:
          type: array
          items:
            $ref: '#/components/schemas/MatchBattle'
          description: Between teams, once they have begun. Empty where the server plays both sides of a round's match.
        battles_won:
          oneOf:
          - $ref: '#/components/schemas/BattlesWon'
            description: Between teams, once it has begun.
          - type: 'null'
        decided_by:
          oneOf:
          - $ref: '#/components/schemas/DecidedBy'
            description: Between teams, once it has been played.
          - type: 'null'
        summary:
          type: string
        created_at:
          $ref: '#/components/schemas/Time'
        played_at:
          oneOf:
          - $ref: '#/components/schemas/Time'
          - type: 'null'
    MatchAnswer:
      type: object
      description: A match that was drawn, or has ended.
      required:
      - match
      - summary
      properties:
        match:
          $ref: '#/components/schemas/Match'
        summary:
          type: string
    MatchBattle:
      type: object
      description: One battle of a match between teams.
      required:
      - id
      - deal
      - status
      - winner
      properties:
        id:
          $ref: '#/components/schemas/Id'
        deal:
          type:
          - integer
          - 'null'
          format: int32
          description: From 1, in a match of deals.
          minimum: 0
        status:
          $ref: '#/components/schemas/BattleStatus'
        winner:
          oneOf:
          - $ref: '#/components/schemas/Ref'
          - type: 'null'
    MatchCancelledEvent:
      type: object
      description: An event of type `match.cancelled`.
      required:
      - seq
      - type
      - at
      - subjects
      - summary
      - data
      properties:
        seq:
          type: integer
          minimum: 1
        type:
          type: string
          enum:
          - match.cancelled
        at:
          $ref: '#/components/schemas/Time'
        subjects:
          type: array
          items:
            $ref: '#/components/schemas/Id'
        summary:
          type: string
        data:
          $ref: '#/components/schemas/MatchAnswer'
    MatchDrawnEvent:
      type: object
      description: An event of type `match.drawn`.
      required:
      - seq
      - type
      - at
      - subjects
      - summary
      - data
      properties:
        seq:
          type: integer
          minimum: 1
        type:
          type: string
          enum:
          - match.drawn
        at:
          $ref: '#/components/schemas/Time'
        subjects:
          type: array
          items:
            $ref: '#/components/schemas/Id'
        summary:
          type: string
        data:
          $ref: '#/components/schemas/MatchAnswer'
    MatchFinishedEvent:
      type: object
      description: An event of type `match.finished`.
      required:
      - seq
      - type
      - at
      - subjects
      - summary
      - data
      properties:
        seq:
          type: integer
          minimum: 1
        type:
          type: string
          enum:
          - match.finished
        at:
          $ref: '#/components/schemas/Time'
        subjects:
          type: array
          items:
            $ref: '#/components/schemas/Id'
        summary:
          type: string
        data:
          $ref: '#/components/schemas/MatchAnswer'
    MatchPage:
      type: object
      required:
      - items
      - next
      properties:
        items:
          type: array
          items:
            $ref: '#/components/schemas/Match'
        next:
          type:
          - string
          - 'null'
          description: Send it as `cursor` for more. Null on the last page. A page may be short and still have one.
    MatchPlayed:
      type: object
      description: A ladder's match, and the standing of the one who asked for it.
      required:
      - match
      - standing
      - summary
      properties:
        match:
          $ref: '#/components/schemas/Match'
        standing:
          $ref: '#/components/schemas/Standing'
        summary:
          type: string
    MatchSkill:
      type: object
      required:
      - skill
      properties:
        skill:
          type: string
          enum: ["spear","unarmed_combat","mace","broadsword"]
      additionalProperties: false
    MatchStatus:
      description: Whether a match still waits, or how it ended.
      anyOf:
      - type: string
        enum:
        - pending
        - played
        - walkover
        - cancelled
      - type: string
    Matchup:
      description: How a move's type meets its target's.
      anyOf:
      - type: string
        enum:
        - neutral
        - vulnerable
        - resisted
      - type: string
    MemberMoves:
      type: object
      description: The moves that one member takes into a battle.
      required:
      - creature
      - moves
      - default
      properties:
        creature:
          $ref: '#/components/schemas/Ref'
        moves:
          type: array
          items:
            $ref: '#/components/schemas/MoveId'
        default:
          type: boolean
          description: Whether they are its last four, and so follow what it learns.
    MemberMovesPage:
      type: object
      required:
      - items
      - next
      properties:
        items:
          type: array
          items:
            $ref: '#/components/schemas/MemberMoves'
        next:
          type:
          - string
          - 'null'
          description: Send it as `cursor` for more. Null on the last page. A page may be short and still have one.
    Metadata:
      type: object
      description: An app's own data. Whoever may act as a thing writes its `metadata`, and only the admin writes its `app_metadata`. Both are sent when the thing is created, read, listed or changed, and are left out of events, contests and the answers to actions.
      additionalProperties: true
    Move:
      description: One turn's worth of action.
      anyOf:
      - type: string
        enum:
        - attack
        - special_attack
        - strike
        - prepare_spell
      - type: string
    MoveEffect:
      oneOf:
      - type: object
        required:
        - heal
        properties:
          heal:
            type: number
            format: double
      - type: object
        required:
        - drain
        properties:
          drain:
            type: number
            format: double
      - type: object
        required:
        - raise
        - stages
        properties:
          raise:
            $ref: '#/components/schemas/Figure'
          stages:
            type: integer
            format: int32
            minimum: 0
      - type: object
        required:
        - lower
        - stages
        properties:
          lower:
            $ref: '#/components/schemas/Figure'
          stages:
            type: integer
            format: int32
            minimum: 0
      - type: object
        required:
        - poison
        properties:
          poison:
            type: number
            format: double
      - type: object
        required:
        - guard
        properties:
          guard:
            type: boolean
      description: What a move does besides damage. A share is from 0 to 1.
    MoveId:
      type: string
      description: An id in `GET /catalog`.
    Name:
      type: string
      description: A name or a species, as its creator typed it.
    NewBattle:
      type: object
      required:
      - challenger
      - opponent
      properties:
        challenger:
          type: string
          format: uuid
          description: A fighter, a creature or a team of the caller's.
        opponent:
          type: string
          format: uuid
          description: One of the same sort.
        auto:
          anyOf:
          - type: boolean
          - type: 'null'
          description: Whether the server plays the challenger's turns.
      additionalProperties: false
    NewChallenge:
      type: object
      required:
      - opponent
      - skill
      properties:
        opponent:
          type: string
          format: uuid
        skill:
          type: string
          enum: ["spear","unarmed_combat","mace","broadsword"]
      additionalProperties: false
    NewChoice:
      type: object
      required:
      - team
      - turn
      - choice
      properties:
        team:
          type: string
          format: uuid
        turn:
          type: integer
          minimum: 0
          maximum: 1000000
          description: The `turn` of the Turn that this answers.
        choice:
          type: string
          description: The `choice` of one of its options.
      additionalProperties: false
    NewCreature:
      type: object
      required: []
      properties:
        species:
          type: string
          minLength: 1
          maxLength: 64
        nickname:
          anyOf:
          - type: string
            minLength: 0
            maxLength: 64
          - type: 'null'
          description: Its name in refs and summaries, in place of its species.
        max_hit_points:
          type: integer
          minimum: 1
          maximum: 1000000
        attack:
          type: integer
          minimum: 0
          maximum: 1000000
        defense:
          type: integer
          minimum: 0
          maximum: 1000000
        experience_value:
          type: integer
          minimum: 0
          maximum: 1000000
          description: What its victor earns.
        evolution:
          anyOf:
          - type: object
            required:
            - level
            - species
            properties:
              level:
                type: integer
                minimum: 2
                maximum: 1000000
              species:
                type: string
                minLength: 1
                maxLength: 64
                description: 'Its first letter gives the type, by the catalog''s `letters`. In `classic`: A to F light, G to L dark, M to R nature, S to Z tech.'
              type:
                anyOf:
                - anyOf:
                  - type: string
                    enum: ["light","dark","nature","tech"]
                  - type: string
                - type: 'null'
                description: Needed where no type lists the first letter. Otherwise it must agree.
            additionalProperties: false
          - type: 'null'
        auto_accept:
          anyOf:
          - type: boolean
          - type: 'null'
          description: 'A standing order: it accepts every battle at once, and is played for.'
        owner:
          anyOf:
          - type: string
            format: uuid
          - type: 'null'
          description: 'For the admin: the player who will own it. Their entry limits do not apply.'
        metadata:
          anyOf:
          - type: object
            additionalProperties: true
            description: 'An app''s own data: 2 KiB and 8 levels at most. It is merged by top-level key, and `null` removes a key.'
          - type: 'null'
        app_metadata:
          anyOf:
          - type: object
            additionalProperties: true
            description: 'An app''s own data: 2 KiB and 8 levels at most. It is merged by top-level key, and `null` removes a key.'
          - type: 'null'
          description: For the admin, also under `Act-As`.
        species_id:
          type: string
          description: 'In place of `species` and the figures: a starter of the catalog, or for the admin any species.'
        level:
          anyOf:
          - type: integer
            minimum: 1
            maximum: 10000
          - type: 'null'
          description: For the admin, with `species_id`. 1 if left out.
      additionalProperties: false
      if:
        required:
        - species_id
      then:
        propertyNames:
          enum:
          - species_id
          - level
          - nickname
          - auto_accept
          - owner
          - metadata
          - app_metadata
      else:
        required:
        - species
        - max_hit_points
        - attack
        - defense
        - experience_value
        not:
          required:
          - level
      description: Either `species_id`, or else `species`, `max_hit_points`, `attack`, `defense` and `experience_value`.
    NewDevice:
      type: object
      required: []
      properties:
        label:
          anyOf:
          - type: string
            minLength: 1
            maxLength: 64
          - type: 'null'
          description: The device's name.
        token:
          anyOf:
          - type: string
            pattern: ^tilt_[A-Za-z0-9_-]{42}[AEIMQUYcgkosw048]$
          - type: 'null'
          description: A token that the client drew at random. The request can then be repeated if the answer is lost.
      additionalProperties: false
    NewEntry:
      type: object
      required:
      - entrant
      properties:
        entrant:
          type: string
          format: uuid
        skill:
          anyOf:
          - type: string
            enum: ["spear","unarmed_combat","mace","broadsword"]
          - type: 'null'
          description: What it fights one bout of each match with. It is secret until then, and drawn by lot if left out.
      additionalProperties: false
    NewErasure:
      type: object
      required:
      - subject
      properties:
        subject:
          type: string
          format: uuid
          description: 'A player, a person, a creature, a team or a tournament: live, or deleted earlier.'
      additionalProperties: false
    NewFighter:
      type: object
      required:
      - name
      - age
      - wealth
      properties:
        name:
          type: string
          minLength: 1
          maxLength: 64
        age:
          type: integer
          minimum: 18
          maximum: 10000
        wealth:
          type: integer
          minimum: 1
          maximum: 1000000000000
        kind:
          anyOf:
          - type: string
            enum:
            - fighter
            - wizard
            - warrior
            - knight_errant
          - type: 'null'
          description: '`fighter` if left out.'
        skills:
          anyOf:
          - type: object
            required: []
            properties: {"spear":{"anyOf":[{"type":"integer","minimum":0,"maximum":10},{"type":"null"}]},"unarmed_combat":{"anyOf":[{"type":"integer","minimum":0,"maximum":10},{"type":"null"}]},"mace":{"anyOf":[{"type":"integer","minimum":0,"maximum":10},{"type":"null"}]},"broadsword":{"anyOf":[{"type":"integer","minimum":0,"maximum":10},{"type":"null"}]}}
            additionalProperties: false
            description: Secret levels, each 0 if left out. They can never be read back.
          - type: 'null'
        auto_accept:
          anyOf:
          - type: boolean
          - type: 'null'
          description: 'A standing order: it accepts every request and battle at once, and is played for.'
        owner:
          anyOf:
          - type: string
            format: uuid
          - type: 'null'
          description: 'For the admin: the player who will own it. Their entry limits do not apply.'
        metadata:
          anyOf:
          - type: object
            additionalProperties: true
            description: 'An app''s own data: 2 KiB and 8 levels at most. It is merged by top-level key, and `null` removes a key.'
          - type: 'null'
        app_metadata:
          anyOf:
          - type: object
            additionalProperties: true
            description: 'An app''s own data: 2 KiB and 8 levels at most. It is merged by top-level key, and `null` removes a key.'
          - type: 'null'
          description: For the admin, also under `Act-As`.
      additionalProperties: false
    NewGrant:
      type: object
      required:
      - amount
      properties:
        amount:
          type: integer
          minimum: -1000000000000
          maximum: 1000000000000
          description: A negative amount spends.
        reason:
          anyOf:
          - type: string
            minLength: 1
            maxLength: 200
          - type: 'null'
      additionalProperties: false
    NewItemGrant:
      type: object
      required:
      - item
      - quantity
      properties:
        item:
          type: string
        quantity:
          type: integer
          minimum: -1000000000
          maximum: 1000000000
          description: A negative quantity takes.
        reason:
          anyOf:
          - type: string
            minLength: 1
            maxLength: 200
          - type: 'null'
      additionalProperties: false
    NewMatch:
      type: object
      required:
      - entrant
      properties:
        entrant:
          type: string
          format: uuid
        skill:
          anyOf:
          - type: string
            enum: ["spear","unarmed_combat","mace","broadsword"]
          - type: 'null'
          description: Plays it at once, without seeing who was drawn.
        auto:
          anyOf:
          - type: boolean
          - type: 'null'
          description: 'For a team: whether the server plays its battle.'
      additionalProperties: false
    NewPerson:
      type: object
      required:
      - name
      properties:
        name:
          type: string
          minLength: 1
          maxLength: 64
        age:
          anyOf:
          - type: integer
            minimum: 0
            maximum: 10000
          - type: 'null'
          description: 0 if left out.
        wealth:
          anyOf:
          - type: integer
            minimum: 0
            maximum: 1000000000000
          - type: 'null'
          description: 0 if left out.
        owner:
          anyOf:
          - type: string
            format: uuid
          - type: 'null'
          description: 'For the admin: the player who will own it. Their entry limits do not apply.'
        metadata:
          anyOf:
          - type: object
            additionalProperties: true
            description: 'An app''s own data: 2 KiB and 8 levels at most. It is merged by top-level key, and `null` removes a key.'
          - type: 'null'
        app_metadata:
          anyOf:
          - type: object
            additionalProperties: true
            description: 'An app''s own data: 2 KiB and 8 levels at most. It is merged by top-level key, and `null` removes a key.'
          - type: 'null'
          description: For the admin, also under `Act-As`.
      additionalProperties: false
    NewPlayer:
      type: object
      required:
      - name
      properties:
        name:
          type: string
          minLength: 1
          maxLength: 64
          description: Unique, whatever its case and spacing.
        external_id:
          anyOf:
          - type: string
            minLength: 1
            maxLength: 200
          - type: 'null'
          description: 'For the admin: the player''s id in another system, such as a chat.'
        token:
          anyOf:
          - type: string
            pattern: ^tilt_[A-Za-z0-9_-]{42}[AEIMQUYcgkosw048]$
          - type: 'null'
          description: A token that the client drew at random, so that it still has it if the answer is lost.
        metadata:
          anyOf:
          - type: object
            additionalProperties: true
            description: 'An app''s own data: 2 KiB and 8 levels at most. It is merged by top-level key, and `null` removes a key.'
          - type: 'null'
        app_metadata:
          anyOf:
          - type: object
            additionalProperties: true
            description: 'An app''s own data: 2 KiB and 8 levels at most. It is merged by top-level key, and `null` removes a key.'
          - type: 'null'
          description: For the admin, also under `Act-As`.
      additionalProperties: false
    NewPurchase:
      type: object
      required:
      - item
      properties:
        item:
          type: string
        quantity:
          anyOf:
          - type: integer
            minimum: 1
            maximum: 1000000
          - type: 'null'
          description: 1 if left out.
      additionalProperties: false
    NewRecoveryLink:
      type: object
      required: []
      properties:
        token:
          anyOf:
          - type: string
            pattern: ^tilt_[A-Za-z0-9_-]{42}[AEIMQUYcgkosw048]$
          - type: 'null'
          description: A token that the client drew at random. The request can then be repeated if the answer is lost.
        revoke_others:
          anyOf:
          - type: boolean
          - type: 'null'
          description: Also revokes every device and plain token, except the one on this request.
      additionalProperties: false
    NewTeam:
      type: object
      required:
      - name
      properties:
        name:
          type: string
          minLength: 1
          maxLength: 64
        members:
          anyOf:
          - type: array
            items:
              type: object
              required:
              - creature
              properties:
                creature:
                  type: string
                  format: uuid
                moves:
                  anyOf:
                  - type: array
                    items:
                      type: string
                    maxItems: 4
                  - type: 'null'
                  description: Secret. If left out, its last four, with at least one that deals damage.
              additionalProperties: false
            maxItems: 6
          - type: 'null'
          description: The owner's creatures of the catalog, of different species. With none, the team is dealt.
        auto_accept:
          anyOf:
          - type: boolean
          - type: 'null'
          description: 'A standing order: it accepts every battle at once, and is played for.'
        owner:
          anyOf:
          - type: string
            format: uuid
          - type: 'null'
          description: 'For the admin: the player who will own it.'
        metadata:
          anyOf:
          - type: object
            additionalProperties: true
            description: 'An app''s own data: 2 KiB and 8 levels at most. It is merged by top-level key, and `null` removes a key.'
          - type: 'null'
        app_metadata:
          anyOf:
          - type: object
            additionalProperties: true
            description: 'An app''s own data: 2 KiB and 8 levels at most. It is merged by top-level key, and `null` removes a key.'
          - type: 'null'
          description: For the admin, also under `Act-As`.
      additionalProperties: false
    NewToken:
      type: object
      required: []
      properties:
        label:
          anyOf:
          - type: string
            minLength: 1
            maxLength: 64
          - type: 'null'
          description: What it is for, such as a device's name.
      additionalProperties: false
    NewTournament:
      type: object
      required:
      - name
      - format
      properties:
        name:
          type: string
          minLength: 1
          maxLength: 64
        format:
          type: string
          enum:
          - knockout
          - round_robin
          - ladder
        kind:
          anyOf:
          - type: string
            enum:
            - creatures
            - fighters
            - teams
          - type: 'null'
          description: '`fighters` if left out.'
        starts_at:
          anyOf:
          - type: string
            format: date-time
          - type: 'null'
          description: Starts it by itself. Otherwise the host does. A series keeps to the dates of its offset.
        ends_at:
          anyOf:
          - type: string
            format: date-time
          - type: 'null'
          description: Finishes a ladder.
        round_seconds:
          anyOf:
          - type: integer
            minimum: 0
            maximum: 31536000
          - type: 'null'
          description: From a round's draw until it is played. 0 if left out.
        matches_per_day:
          anyOf:
          - type: integer
            minimum: 1
            maximum: 10000
          - type: 'null'
          description: For each entrant of a ladder, in a UTC day. 10 if left out.
        entries_per_player:
          anyOf:
          - type: integer
            minimum: 0
            maximum: 10000
          - type: 'null'
          description: 1 if left out, and 0 for any number.
        entrants:
          anyOf:
          - type: array
            items:
              type: string
              format: uuid
            maxItems: 1024
          - type: 'null'
          description: Those whom the caller may act as, and the house's fighters.
        prizes:
          anyOf:
          - type: array
            items:
              type: integer
              minimum: 0
              maximum: 1000000000000
            maxItems: 100
          - type: 'null'
          description: 'For the admin. By place: wealth for fighters, and experience for creatures and teams.'
        repeat:
          anyOf:
          - type: string
            enum:
            - daily
            - weekly
            - monthly
          - type: 'null'
          description: For the admin. It needs `starts_at`.
        cycles:
          anyOf:
          - type: integer
            minimum: 1
            maximum: 20
          - type: 'null'
          description: How often each pair of a round robin meets. 1 if left out.
        enter_everyone:
          anyOf:
          - type: boolean
          - type: 'null'
          description: For the admin. At the start, it enters the oldest entrant of each player who has not entered.
        house_fill:
          anyOf:
          - type: integer
            minimum: 0
            maximum: 1024
          - type: 'null'
          description: At the start, the house fills the field to this size.
        live:
          anyOf:
          - type: boolean
          - type: 'null'
          description: 'For a knockout or a round robin of teams: the entrants play their own battles.'
        turn_seconds:
          anyOf:
          - type: integer
            minimum: 1
            maximum: 86400
          - type: 'null'
          description: For each turn. It needs `live`, and is 10 if left out.
        deals:
          anyOf:
          - type: integer
            minimum: 1
            maximum: 10
          - type: 'null'
          description: A match is this many deals, each played twice with the dealt teams swapped. It needs `live`.
      additionalProperties: false
    NewWorld:
      type: object
      required:
      - name
      - rules
      properties:
        name:
          type: string
          pattern: ^[a-z0-9_-]{1,48}$
          description: The last part of its address.
        rules:
          oneOf:
          - type: string
            enum:
            - classic
            - league
            - arena
            - wilds
          - type: object
            description: 'What a game file holds, as JSON: any of the keys of `GET /rules`, and any of the tables of `GET /catalog`. With `extends`, it starts again from that built-in game. Or it is `{"file": TEXT}`, with a whole game file in TOML.'
            required: []
            additionalProperties: true
          description: A built-in game's name, or changes to `classic` as `PATCH /rules` takes them. The body may be 2 MiB.
        private:
          anyOf:
          - type: boolean
          - type: 'null'
          description: If true, it sets `entry.private` whatever `rules` says, and makes `entry.access` `invite` unless it is `closed`.
        max_entities:
          anyOf:
          - type: integer
            minimum: 1
            maximum: 4294967295
          - type: 'null'
          description: As `--max-entities`. 100,000 if left out.
      additionalProperties: false
    Noun:
      type: object
      description: A noun, with no article.
      required:
      - singular
      - plural
      properties:
        singular:
          type: string
        plural:
          type: string
    Obstacle:
      description: The error code that accepting a request would be refused with.
      anyOf:
      - type: string
        enum:
        - traveling
        - no_wealth
        - cooldown
        - same_owner
        - opponent_suspended
      - type: string
    OpenMove:
      type: object
      description: A move that both sides may see.
      required:
      - id
      - uses_left
      properties:
        id:
          $ref: '#/components/schemas/MoveId'
        uses_left:
          type:
          - integer
          - 'null'
          format: int32
          description: Null for any number.
          minimum: 0
    Outcome:
      type: object
      description: A challenge, its fight if it had one, and both fighters afterwards.
      required:
      - challenge
      - fight
      - challenger
      - opponent
      - summary
      properties:
        challenge:
          $ref: '#/components/schemas/Challenge'
        fight:
          oneOf:
          - $ref: '#/components/schemas/Fight'
          - type: 'null'
        challenger:
          $ref: '#/components/schemas/Fighter'
        opponent:
          $ref: '#/components/schemas/Fighter'
        summary:
          type: string
    Payout:
      type: object
      description: What the winner of a fight would be paid for.
      required:
      - terms
      - purse
      - upset
      - shortfall
      properties:
        terms:
          $ref: '#/components/schemas/FightTerms'
        purse:
          type: integer
          format: int64
          description: The part of the prize that would be a purse.
          minimum: 0
        upset:
          type: boolean
          description: Whether a lower rank would beat a higher, which raises the stake.
        shortfall:
          oneOf:
          - $ref: '#/components/schemas/Shortfall'
          - type: 'null'
    Person:
      type: object
      description: Name plus age identifies a person. Fighters are people too.
      required:
      - id
      - name
      - age
      - adult
      - wealth
      - owner
      - summary
      - created_at
      properties:
        id:
          $ref: '#/components/schemas/Id'
        name:
          $ref: '#/components/schemas/Name'
        age:
          type: integer
          format: int32
          minimum: 0
        adult:
          type: boolean
          description: Whether the person is 18 or older.
        wealth:
          type: integer
          format: int64
          minimum: 0
        owner:
          oneOf:
          - $ref: '#/components/schemas/Ref'
            description: Null for what a guest created.
          - type: 'null'
        summary:
          type: string
        created_at:
          $ref: '#/components/schemas/Time'
        metadata:
          $ref: '#/components/schemas/Metadata'
        app_metadata:
          $ref: '#/components/schemas/Metadata'
    PersonAnswer:
      type: object
      description: A person after a change.
      required:
      - person
      - summary
      properties:
        person:
          $ref: '#/components/schemas/Person'
        summary:
          type: string
    PersonChanges:
      type: object
      required: []
      properties:
        name:
          anyOf:
          - type: string
            minLength: 1
            maxLength: 64
          - type: 'null'
        metadata:
          anyOf:
          - type: object
            additionalProperties: true
            description: 'An app''s own data: 2 KiB and 8 levels at most. It is merged by top-level key, and `null` removes a key.'
          - type: 'null'
        app_metadata:
          anyOf:
          - type: object
            additionalProperties: true
            description: 'An app''s own data: 2 KiB and 8 levels at most. It is merged by top-level key, and `null` removes a key.'
          - type: 'null'
          description: For the admin, also under `Act-As`.
      additionalProperties: false
    PersonCreatedEvent:
      type: object
      description: An event of type `person.created`.
      required:
      - seq
      - type
      - at
      - subjects
      - summary
      - data
      properties:
        seq:
          type: integer
          minimum: 1
        type:
          type: string
          enum:
          - person.created
        at:
          $ref: '#/components/schemas/Time'
        subjects:
          type: array
          items:
            $ref: '#/components/schemas/Id'
        summary:
          type: string
        data:
          $ref: '#/components/schemas/PersonData'
    PersonData:
      type: object
      description: A person who was created.
      required:
      - person
      properties:
        person:
          $ref: '#/components/schemas/Person'
    PersonDeletedEvent:
      type: object
      description: An event of type `person.deleted`.
      required:
      - seq
      - type
      - at
      - subjects
      - summary
      - data
      properties:
        seq:
          type: integer
          minimum: 1
        type:
          type: string
          enum:
          - person.deleted
        at:
          $ref: '#/components/schemas/Time'
        subjects:
          type: array
          items:
            $ref: '#/components/schemas/Id'
        summary:
          type: string
        data:
          $ref: '#/components/schemas/Ref'
    PersonGrant:
      type: object
      description: Wealth that the admin gave a person, or took.
      required:
      - person
      - amount
      - reason
      - summary
      properties:
        person:
          $ref: '#/components/schemas/Person'
        amount:
          type: integer
          format: int64
        reason:
          type:
          - string
          - 'null'
        summary:
          type: string
    PersonGrantedEvent:
      type: object
      description: An event of type `person.granted`.
      required:
      - seq
      - type
      - at
      - subjects
      - summary
      - data
      properties:
        seq:
          type: integer
          minimum: 1
        type:
          type: string
          enum:
          - person.granted
        at:
          $ref: '#/components/schemas/Time'
        subjects:
          type: array
          items:
            $ref: '#/components/schemas/Id'
        summary:
          type: string
        data:
          $ref: '#/components/schemas/PersonGrant'
    PersonPage:
      type: object
      required:
      - items
      - next
      properties:
        items:
          type: array
          items:
            $ref: '#/components/schemas/Person'
        next:
          type:
          - string
          - 'null'
          description: Send it as `cursor` for more. Null on the last page. A page may be short and still have one.
    PersonUpdatedEvent:
      type: object
      description: An event of type `person.updated`.
      required:
      - seq
      - type
      - at
      - subjects
      - summary
      - data
      properties:
        seq:
          type: integer
          minimum: 1
        type:
          type: string
          enum:
          - person.updated
        at:
          $ref: '#/components/schemas/Time'
        subjects:
          type: array
          items:
            $ref: '#/components/schemas/Id'
        summary:
          type: string
        data:
          $ref: '#/components/schemas/PersonAnswer'
    Placing:
      type: object
      description: A line of a leaderboard.
      required:
      - rank
      - score
      - id
      - name
      - owner
      properties:
        rank:
          type: integer
          format: int64
          description: 'Equal scores share a rank: 1, 2, 2, 4.'
          minimum: 0
        score:
          type: integer
          format: int64
        id:
          $ref: '#/components/schemas/Id'
        name:
          $ref: '#/components/schemas/Name'
        owner:
          oneOf:
          - $ref: '#/components/schemas/Ref'
          - type: 'null'
    PlacingPage:
      type: object
      required:
      - items
      - next
      properties:
        items:
          type: array
          items:
            $ref: '#/components/schemas/Placing'
        next:
          type:
          - string
          - 'null'
          description: Send it as `cursor` for more. Null on the last page. A page may be short and still have one.
    Player:
      type: object
      description: Someone who owns people and creatures.
      required:
      - id
      - name
      - suspended
      - created_at
      properties:
        id:
          $ref: '#/components/schemas/Id'
        name:
          $ref: '#/components/schemas/Name'
        suspended:
          type: boolean
        external_id:
          type: string
          description: Their id in another system. It is sent only to the admin, and only where there is one.
        suspension_reason:
          type: string
          description: Why they are suspended. It is sent only to the admin and to them, and only where there is one.
        created_at:
          $ref: '#/components/schemas/Time'
        metadata:
          $ref: '#/components/schemas/Metadata'
        app_metadata:
          $ref: '#/components/schemas/Metadata'
    PlayerAnswer:
      type: object
      description: A player after a change.
      required:
      - player
      - summary
      properties:
        player:
          $ref: '#/components/schemas/Player'
        summary:
          type: string
    PlayerChanges:
      type: object
      required: []
      properties:
        name:
          anyOf:
          - type: string
            minLength: 1
            maxLength: 64
          - type: 'null'
        suspended:
          anyOf:
          - type: boolean
          - type: 'null'
          description: For the admin.
        suspension_reason:
          anyOf:
          - type: string
            minLength: 1
            maxLength: 200
          - type: 'null'
          description: 'Why, with `"suspended": true`. Only the admin and the player see it.'
        external_id:
          anyOf:
          - type: string
            minLength: 0
            maxLength: 200
          - type: 'null'
          description: For the admin. `""` clears it.
        metadata:
          anyOf:
          - type: object
            additionalProperties: true
            description: 'An app''s own data: 2 KiB and 8 levels at most. It is merged by top-level key, and `null` removes a key.'
          - type: 'null'
        app_metadata:
          anyOf:
          - type: object
            additionalProperties: true
            description: 'An app''s own data: 2 KiB and 8 levels at most. It is merged by top-level key, and `null` removes a key.'
          - type: 'null'
          description: For the admin, also under `Act-As`.
      additionalProperties: false
    PlayerCreatedEvent:
      type: object
      description: An event of type `player.created`.
      required:
      - seq
      - type
      - at
      - subjects
      - summary
      - data
      properties:
        seq:
          type: integer
          minimum: 1
        type:
          type: string
          enum:
          - player.created
        at:
          $ref: '#/components/schemas/Time'
        subjects:
          type: array
          items:
            $ref: '#/components/schemas/Id'
        summary:
          type: string
        data:
          $ref: '#/components/schemas/PlayerData'
    PlayerData:
      type: object
      description: A player who signed up.
      required:
      - player
      properties:
        player:
          $ref: '#/components/schemas/Player'
    PlayerDeletedEvent:
      type: object
      description: An event of type `player.deleted`.
      required:
      - seq
      - type
      - at
      - subjects
      - summary
      - data
      properties:
        seq:
          type: integer
          minimum: 1
        type:
          type: string
          enum:
          - player.deleted
        at:
          $ref: '#/components/schemas/Time'
        subjects:
          type: array
          items:
            $ref: '#/components/schemas/Id'
        summary:
          type: string
        data:
          $ref: '#/components/schemas/Ref'
    PlayerPage:
      type: object
      required:
      - items
      - next
      properties:
        items:
          type: array
          items:
            $ref: '#/components/schemas/Player'
        next:
          type:
          - string
          - 'null'
          description: Send it as `cursor` for more. Null on the last page. A page may be short and still have one.
    PlayerUpdatedEvent:
      type: object
      description: An event of type `player.updated`.
      required:
      - seq
      - type
      - at
      - subjects
      - summary
      - data
      properties:
        seq:
          type: integer
          minimum: 1
        type:
          type: string
          enum:
          - player.updated
        at:
          $ref: '#/components/schemas/Time'
        subjects:
          type: array
          items:
            $ref: '#/components/schemas/Id'
        summary:
          type: string
        data:
          $ref: '#/components/schemas/PlayerAnswer'
    PlayerWithToken:
      type: object
      description: A player, and a new token of theirs.
      required:
      - player
      - token
      properties:
        player:
          $ref: '#/components/schemas/Player'
        token:
          type: string
          description: 'Shown this once. Send it as `Authorization: Bearer TOKEN`.'
    Preparation:
      type: object
      description: A wizard who has prepared a spell, shown as after the reply, if there was one.
      required:
      - fighter
      - battle
      - reply
      - summary
      properties:
        fighter:
          $ref: '#/components/schemas/Fighter'
        battle:
          oneOf:
          - $ref: '#/components/schemas/Battle'
          - type: 'null'
        reply:
          oneOf:
          - $ref: '#/components/schemas/Reply'
          - type: 'null'
        summary:
          type: string
    Problem:
      type: object
      description: An error, as RFC 9457 gives it.
      required:
      - type
      - title
      - status
      - detail
      - code
      properties:
        type:
          type: string
          description: 'Always `about:blank`: `code` tells errors apart.'
        title:
          type: string
        status:
          type: integer
          format: int32
          minimum: 0
        detail:
          type: string
          description: 'The cause and, where there is one, the way out. For people: it may be reworded.'
        code:
          $ref: '#/components/schemas/ErrorCode'
        errors:
          type: array
          items:
            $ref: '#/components/schemas/FieldError'
          description: With `invalid_field` and `over_budget`.
        subject:
          oneOf:
          - $ref: '#/components/schemas/Ref'
            description: The one party that a refusal is about.
          - type: 'null'
        existing:
          oneOf:
          - $ref: '#/components/schemas/Id'
            description: 'With `duplicate_*`: what is there already.'
          - type: 'null'
        retry_at:
          oneOf:
          - $ref: '#/components/schemas/Time'
            description: With `cooldown`.
          - type: 'null'
        options:
          type:
          - array
          - 'null'
          items:
            type: string
          description: 'With `invalid_choice`: the legal choices.'
        line:
          type:
          - integer
          - 'null'
          description: With `malformed_json`.
          minimum: 0
        column:
          type:
          - integer
          - 'null'
          description: With `malformed_json`.
          minimum: 0
    Purchase:
      type: object
      description: Items that a fighter paid for. They belong to its owner.
      required:
      - fighter
      - item
      - quantity
      - cost
      - summary
      properties:
        fighter:
          $ref: '#/components/schemas/Fighter'
        item:
          $ref: '#/components/schemas/ItemId'
        quantity:
          type: integer
          format: int64
          minimum: 0
        cost:
          type: integer
          format: int64
          minimum: 0
        summary:
          type: string
    Ref:
      type: object
      description: Who or what is meant. A creature's name is its nickname, or else its species, at that time.
      required:
      - id
      - name
      properties:
        id:
          $ref: '#/components/schemas/Id'
        name:
          $ref: '#/components/schemas/Name'
    RegionId:
      type: string
      description: An id in `GET /catalog`.
    Repeat:
      description: How often a series begins again.
      anyOf:
      - type: string
        enum:
        - daily
        - weekly
        - monthly
      - type: string
    Reply:
      type: object
      description: The move that an `auto` opponent made in return.
      required:
      - move
      - result
      - effect
      - damage
      - defeated
      - summary
      properties:
        move:
          $ref: '#/components/schemas/Move'
        result:
          oneOf:
          - $ref: '#/components/schemas/AttackResult'
            description: Null for a fighter's move.
          - type: 'null'
        effect:
          oneOf:
          - $ref: '#/components/schemas/Effect'
            description: Null except for a special attack.
          - type: 'null'
        damage:
          type: integer
          format: int64
          minimum: 0
        defeated:
          type: boolean
        summary:
          type: string
    ResetType:
      type: string
      enum:
      - stream.reset
    RulesAmendment:
      type: object
      description: 'What a game file holds, as JSON: any of the keys of `GET /rules`, and any of the tables of `GET /catalog`. With `extends`, it starts again from that built-in game. Or it is `{"file": TEXT}`, with a whole game file in TOML.'
      required: []
      additionalProperties: true
    RulesChange:
      type: object
      description: The ruleset after a change.
      required:
      - rules
      - changes
      - summary
      properties:
        rules:
          $ref: '#/components/schemas/Ruleset'
        changes:
          type: array
          items:
            type: string
          description: 'A line for each key that differs, such as `fights.stake: 10 -> 15`.'
        summary:
          type: string
    RulesChangedEvent:
      type: object
      description: An event of type `rules.changed`.
      required:
      - seq
      - type
      - at
      - subjects
      - summary
      - data
      properties:
        seq:
          type: integer
          minimum: 1
        type:
          type: string
          enum:
          - rules.changed
        at:
          $ref: '#/components/schemas/Time'
        subjects:
          type: array
          items:
            $ref: '#/components/schemas/Id'
        summary:
          type: string
        data:
          $ref: '#/components/schemas/RulesData'
    RulesData:
      type: object
      description: The ruleset that is in force from now on.
      required:
      - rules
      properties:
        rules:
          $ref: '#/components/schemas/Ruleset'
    RulesPreview:
      type: object
      required:
      - rules
      properties:
        rules:
          oneOf:
          - type: string
            enum:
            - classic
            - league
            - arena
            - wilds
          - type: object
            description: 'What a game file holds, as JSON: any of the keys of `GET /rules`, and any of the tables of `GET /catalog`. With `extends`, it starts again from that built-in game. Or it is `{"file": TEXT}`, with a whole game file in TOML.'
            required: []
            additionalProperties: true
          description: A built-in game's name, or what `PATCH /rules` takes.
        new_world:
          anyOf:
          - type: boolean
          - type: 'null'
          description: Checks it as `POST /worlds` would, and compares it with `classic` and not with this world.
      additionalProperties: false
    Ruleset:
      type: object
      description: The figures that the game is played by. In a limit or a wait, 0 means none.
      required:
      - fights
      - travel
      - strikes
      - creatures
      - battles
      - teams
      - entry
      - daily
      - house
      properties:
        fights:
          $ref: '#/components/schemas/FightRules'
        travel:
          $ref: '#/components/schemas/TravelRules'
        strikes:
          $ref: '#/components/schemas/StrikeRules'
        creatures:
          $ref: '#/components/schemas/CreatureRules'
        battles:
          $ref: '#/components/schemas/BattleRules'
        teams:
          $ref: '#/components/schemas/TeamRules'
        entry:
          $ref: '#/components/schemas/EntryRules'
        daily:
          $ref: '#/components/schemas/DailyRules'
        house:
          $ref: '#/components/schemas/HouseRules'
    SealedSkill:
      type: object
      required:
      - skill
      properties:
        skill:
          type: string
          enum: ["spear","unarmed_combat","mace","broadsword"]
      additionalProperties: false
    Shortfall:
      description: Why a prize was less than the terms offered.
      anyOf:
      - type: string
        enum:
        - poverty
        - allowance
      - type: string
    Side:
      type: string
      description: One of the two in a fight or a battle. As an index, the challenger comes first.
      enum:
      - challenger
      - opponent
    Skill:
      type: string
      description: What a fight is fought with. Each world's catalog has its own.
      enum: ["spear","unarmed_combat","mace","broadsword"]
    Sparring:
      type: object
      required: []
      properties:
        style:
          anyOf:
          - type: string
            enum:
            - random
            - greedy
            - careful
          - type: 'null'
          description: How the house plays. `careful` if left out.
        auto:
          anyOf:
          - type: boolean
          - type: 'null'
          description: Whether the server plays the team's own turns too.
      additionalProperties: false
    SpeciesEntry:
      type: object
      description: Its figures are those of level 50.
      required:
      - name
      - description
      - picture
      - type
      - hit_points
      - attack
      - defense
      - speed
      - moves
      - evolves
      - starter
      - catch_chance
      - experience_value
      - retired
      properties:
        name:
          $ref: '#/components/schemas/Name'
        description:
          type:
          - string
          - 'null'
        picture:
          type:
          - string
          - 'null'
        type:
          $ref: '#/components/schemas/CreatureType'
        hit_points:
          type: integer
          format: int32
          minimum: 0
        attack:
          type: integer
          format: int32
          minimum: 0
        defense:
          type: integer
          format: int32
          minimum: 0
        speed:
          type: integer
          format: int32
          minimum: 0
        moves:
          type: object
          description: The level at which each move is learned.
          additionalProperties:
            type: integer
            format: int32
            minimum: 0
          propertyNames:
            type: string
        evolves:
          oneOf:
          - $ref: '#/components/schemas/CatalogEvolution'
          - type: 'null'
        starter:
          type: boolean
        catch_chance:
          type: number
          format: double
        experience_value:
          type: integer
          format: int32
          minimum: 0
        retired:
          type: boolean
    SpeciesId:
      type: string
      description: An id in `GET /catalog`.
    Stages:
      type: object
      description: How far each figure has been raised or lowered, from -4 to 4.
      required:
      - attack
      - defense
      - speed
      properties:
        attack:
          type: integer
          format: int32
        defense:
          type: integer
          format: int32
        speed:
          type: integer
          format: int32
      additionalProperties: false
    Standing:
      type: object
      description: How one entrant stands. Once the tournament has ended, it keeps the names of that day.
      required:
      - rank
      - entrant
      - owner
      - points
      - played
      - bouts_won
      - matches_left
      - withdrawn
      - prize
      properties:
        rank:
          type: integer
          format: int64
          description: 'Equals share a rank: 1, 2, 2, 4. Those who have withdrawn come last.'
          minimum: 0
        entrant:
          $ref: '#/components/schemas/Ref'
        owner:
          oneOf:
          - $ref: '#/components/schemas/Ref'
          - type: 'null'
        points:
          type: integer
          format: int32
          description: Matches won.
          minimum: 0
        played:
          type: integer
          format: int32
          minimum: 0
        bouts_won:
          type: integer
          format: int32
          description: For a team, the battles that it won.
          minimum: 0
        matches_left:
          type:
          - integer
          - 'null'
          format: int32
          description: Today, in a ladder that has not ended.
          minimum: 0
        withdrawn:
          type: boolean
        prize:
          type: integer
          format: int64
          description: What it was paid.
          minimum: 0
    StandingAnswer:
      type: object
      description: A standing after an action.
      required:
      - standing
      - summary
      properties:
        standing:
          $ref: '#/components/schemas/Standing'
        summary:
          type: string
    StandingPage:
      type: object
      required:
      - items
      - next
      properties:
        items:
          type: array
          items:
            $ref: '#/components/schemas/Standing'
        next:
          type:
          - string
          - 'null'
          description: Send it as `cursor` for more. Null on the last page. A page may be short and still have one.
    Step:
      type: object
      description: One thing that happened to one member. Its `kind` says which of the optional fields it has.
      required:
      - kind
      - side
      - member
      - species_id
      - summary
      properties:
        kind:
          $ref: '#/components/schemas/StepKind'
        side:
          $ref: '#/components/schemas/Side'
        member:
          type: integer
          format: int32
          description: The member's index in its team.
          minimum: 0
        species_id:
          $ref: '#/components/schemas/SpeciesId'
        move_id:
          oneOf:
          - $ref: '#/components/schemas/MoveId'
          - type: 'null'
        item_id:
          oneOf:
          - $ref: '#/components/schemas/ItemId'
          - type: 'null'
        amount:
          type:
          - integer
          - 'null'
          format: int32
          description: The hit points that were lost or gained. With `poisoned`, what it will lose in each turn.
          minimum: 0
        hit_points:
          type:
          - integer
          - 'null'
          format: int32
          description: The member's, afterwards.
          minimum: 0
        matchup:
          oneOf:
          - $ref: '#/components/schemas/Matchup'
          - type: 'null'
        critical:
          type:
          - boolean
          - 'null'
        figure:
          oneOf:
          - $ref: '#/components/schemas/Figure'
          - type: 'null'
        stages:
          type:
          - integer
          - 'null'
          format: int32
          description: The change in the figure's stage. It is negative if the figure was lowered.
        summary:
          type: string
    StepKind:
      description: What happened to a step's member. Each kind lists the optional fields that it has.
      anyOf:
      - type: string
        enum:
        - switched
        - used_item
        - moved
        - missed
        - blocked
        - damaged
        - healed
        - drained
        - stage_changed
        - poisoned
        - poison_damage
        - guarded
        - no_effect
        - down
        - passed
        - fled
        - caught
        - broke_free
      - type: string
    StreamMessage:
      oneOf:
      - $ref: '#/components/schemas/Event'
      - $ref: '#/components/schemas/StreamReset'
      description: The `data` of one message on the stream.
    StreamReset:
      type: object
      description: Sent on a stream in place of events that are no longer in history. It goes on from `seq`.
      required:
      - type
      - seq
      properties:
        type:
          $ref: '#/components/schemas/ResetType'
        seq:
          type: integer
          format: int64
          minimum: 0
    Strike:
      type: object
      description: One fighter's strike at another. Both are shown as after the reply, if there was one.
      required:
      - damage
      - defeated
      - attacker
      - target
      - battle
      - reply
      - summary
      properties:
        damage:
          type: integer
          format: int64
          minimum: 0
        defeated:
          type: boolean
        attacker:
          $ref: '#/components/schemas/Fighter'
        target:
          $ref: '#/components/schemas/Fighter'
        battle:
          oneOf:
          - $ref: '#/components/schemas/Battle'
          - type: 'null'
        reply:
          oneOf:
          - $ref: '#/components/schemas/Reply'
          - type: 'null'
        summary:
          type: string
    StrikeDamage:
      type: object
      required:
      - fighter
      - warrior
      - warrior_on_vulnerable
      - wizard
      - wizard_prepared
      properties:
        fighter:
          type: integer
          format: int64
          minimum: 0
        warrior:
          type: integer
          format: int64
          minimum: 0
        warrior_on_vulnerable:
          type: integer
          format: int64
          minimum: 0
        wizard:
          type: integer
          format: int64
          minimum: 0
        wizard_prepared:
          type: integer
          format: int64
          minimum: 0
    StrikeRules:
      type: object
      required:
      - hit_points
      - spell_is_spent
      - damage
      properties:
        hit_points:
          type: integer
          format: int64
          minimum: 0
        spell_is_spent:
          type: boolean
        damage:
          $ref: '#/components/schemas/StrikeDamage'
    Target:
      type: object
      required:
      - target
      properties:
        target:
          type: string
          format: uuid
      additionalProperties: false
    Team:
      type: object
      description: Creatures of the catalog that battle together. Which moves they take is secret.
      required:
      - id
      - name
      - owner
      - dealt
      - members
      - rating
      - wins
      - losses
      - auto_accept
      - house
      - summary
      - created_at
      properties:
        id:
          $ref: '#/components/schemas/Id'
        name:
          $ref: '#/components/schemas/Name'
        owner:
          $ref: '#/components/schemas/Ref'
        dealt:
          type: boolean
          description: Whether it has no members of its own, and is dealt new ones for each battle.
        members:
          type: array
          items:
            $ref: '#/components/schemas/TeamMember'
        rating:
          type: integer
          format: int32
          description: Elo, from 1500. Only proposed battles move it, and the counts.
        wins:
          type: integer
          format: int64
          minimum: 0
        losses:
          type: integer
          format: int64
          minimum: 0
        auto_accept:
          type: boolean
          description: 'A standing order: it accepts every battle at once, and is played for.'
        house:
          type: boolean
        summary:
          type: string
        created_at:
          $ref: '#/components/schemas/Time'
        metadata:
          $ref: '#/components/schemas/Metadata'
        app_metadata:
          $ref: '#/components/schemas/Metadata'
    TeamAnswer:
      type: object
      description: A team after an action.
      required:
      - team
      - summary
      properties:
        team:
          $ref: '#/components/schemas/Team'
        summary:
          type: string
    TeamChanges:
      type: object
      required: []
      properties:
        name:
          anyOf:
          - type: string
            minLength: 1
            maxLength: 64
          - type: 'null'
        members:
          anyOf:
          - type: array
            items:
              type: object
              required:
              - creature
              properties:
                creature:
                  type: string
                  format: uuid
                moves:
                  anyOf:
                  - type: array
                    items:
                      type: string
                    maxItems: 4
                  - type: 'null'
                  description: Secret. If left out, its last four, with at least one that deals damage.
              additionalProperties: false
            maxItems: 6
          - type: 'null'
          description: Replaces them all, and their moves. An empty list makes the team dealt.
        auto_accept:
          anyOf:
          - type: boolean
          - type: 'null'
        metadata:
          anyOf:
          - type: object
            additionalProperties: true
            description: 'An app''s own data: 2 KiB and 8 levels at most. It is merged by top-level key, and `null` removes a key.'
          - type: 'null'
        app_metadata:
          anyOf:
          - type: object
            additionalProperties: true
            description: 'An app''s own data: 2 KiB and 8 levels at most. It is merged by top-level key, and `null` removes a key.'
          - type: 'null'
          description: For the admin, also under `Act-As`.
      additionalProperties: false
    TeamCreatedEvent:
      type: object
      description: An event of type `team.created`.
      required:
      - seq
      - type
      - at
      - subjects
      - summary
      - data
      properties:
        seq:
          type: integer
          minimum: 1
        type:
          type: string
          enum:
          - team.created
        at:
          $ref: '#/components/schemas/Time'
        subjects:
          type: array
          items:
            $ref: '#/components/schemas/Id'
        summary:
          type: string
        data:
          $ref: '#/components/schemas/TeamAnswer'
    TeamDeletedEvent:
      type: object
      description: An event of type `team.deleted`.
      required:
      - seq
      - type
      - at
      - subjects
      - summary
      - data
      properties:
        seq:
          type: integer
          minimum: 1
        type:
          type: string
          enum:
          - team.deleted
        at:
          $ref: '#/components/schemas/Time'
        subjects:
          type: array
          items:
            $ref: '#/components/schemas/Id'
        summary:
          type: string
        data:
          $ref: '#/components/schemas/Ref'
    TeamMember:
      type: object
      description: A creature in a team.
      required:
      - creature
      - species_id
      - type
      - level
      properties:
        creature:
          $ref: '#/components/schemas/Ref'
        species_id:
          $ref: '#/components/schemas/SpeciesId'
        type:
          $ref: '#/components/schemas/CreatureType'
        level:
          type: integer
          format: int64
          minimum: 0
    TeamOpponent:
      type: object
      description: What a contest with one opponent holds, as things stand.
      required:
      - opponent
      - blocked_by
      - send_blocked_by
      - retry_at
      - at_once
      - terms
      - prize
      - loss
      - if_won
      - if_lost
      - purse_at
      properties:
        opponent:
          $ref: '#/components/schemas/Team'
        blocked_by:
          oneOf:
          - $ref: '#/components/schemas/ErrorCode'
            description: What asking for it, or accepting it, would be refused with now.
          - type: 'null'
        send_blocked_by:
          oneOf:
          - $ref: '#/components/schemas/ErrorCode'
            description: What asking for it would be refused with. If only `blocked_by` is set, it would wait.
          - type: 'null'
        retry_at:
          oneOf:
          - $ref: '#/components/schemas/Time'
            description: With `cooldown`.
          - type: 'null'
        at_once:
          type: boolean
          description: Whether it would begin without waiting for an answer.
        terms:
          oneOf:
          - $ref: '#/components/schemas/FightTerms'
            description: Of a win in a fight. Null for a battle.
          - type: 'null'
        prize:
          type: integer
          format: int64
          description: 'What winning would bring: wealth for a fighter, and experience for a creature.'
          minimum: 0
        loss:
          type: integer
          format: int64
          description: The wealth that losing would cost.
          minimum: 0
        if_won:
          oneOf:
          - $ref: '#/components/schemas/Payout'
            description: Why a win would bring `prize`. Null for a battle.
          - type: 'null'
        if_lost:
          oneOf:
          - $ref: '#/components/schemas/Payout'
            description: 'Why a loss would cost `loss`: what the other would be paid.'
          - type: 'null'
        purse_at:
          oneOf:
          - $ref: '#/components/schemas/Time'
            description: When these two may next fight for a purse, if one of them has won it too recently.
          - type: 'null'
    TeamOpponentPage:
      type: object
      required:
      - items
      - next
      properties:
        items:
          type: array
          items:
            $ref: '#/components/schemas/TeamOpponent'
        next:
          type:
          - string
          - 'null'
          description: Send it as `cursor` for more. Null on the last page. A page may be short and still have one.
    TeamPage:
      type: object
      required:
      - items
      - next
      properties:
        items:
          type: array
          items:
            $ref: '#/components/schemas/Team'
        next:
          type:
          - string
          - 'null'
          description: Send it as `cursor` for more. Null on the last page. A page may be short and still have one.
    TeamRules:
      type: object
      required:
      - size
      - level
      - turn_limit
      - vulnerable_factor
      - resisted_factor
      - critical_factor
      - critical_chance
      properties:
        size:
          type: integer
          format: int64
          minimum: 0
        level:
          type: integer
          format: int64
          minimum: 0
        turn_limit:
          type: integer
          format: int64
          minimum: 0
        vulnerable_factor:
          type: number
          format: double
        resisted_factor:
          type: number
          format: double
        critical_factor:
          type: number
          format: double
        critical_chance:
          type: number
          format: double
    TeamUpdatedEvent:
      type: object
      description: An event of type `team.updated`.
      required:
      - seq
      - type
      - at
      - subjects
      - summary
      - data
      properties:
        seq:
          type: integer
          minimum: 1
        type:
          type: string
          enum:
          - team.updated
        at:
          $ref: '#/components/schemas/Time'
        subjects:
          type: array
          items:
            $ref: '#/components/schemas/Id'
        summary:
          type: string
        data:
          $ref: '#/components/schemas/TeamAnswer'
    Theme:
      type: object
      description: How the game presents itself, and what the house calls its things.
      required:
      - title
      - tagline
      - language
      - color
      - picture
      - house_names
      - wild_names
      - ladder_name
      - creature_ladder_name
      - cup_name
      - team_ladder_name
      - team_cup_name
      properties:
        title:
          $ref: '#/components/schemas/Name'
        tagline:
          type:
          - string
          - 'null'
        language:
          type: string
          description: A BCP 47 tag.
        color:
          type:
          - string
          - 'null'
          description: '`#rrggbb`.'
        picture:
          type:
          - string
          - 'null'
          description: An `https` URL, or a path under `/app/`.
        house_names:
          type: array
          items:
            $ref: '#/components/schemas/Name'
          description: Empty for the built-in names.
        wild_names:
          type: array
          items:
            $ref: '#/components/schemas/Name'
          description: Of the wild creatures that duel. The second half have the type of their first letter.
        ladder_name:
          $ref: '#/components/schemas/Name'
        creature_ladder_name:
          $ref: '#/components/schemas/Name'
        cup_name:
          $ref: '#/components/schemas/Name'
        team_ladder_name:
          $ref: '#/components/schemas/Name'
        team_cup_name:
          $ref: '#/components/schemas/Name'
    Time:
      type: string
      format: date-time
      description: 'A time: RFC 3339, in UTC.'
    Token:
      type: object
      description: One of a player's tokens. The token itself cannot be shown again.
      required:
      - id
      - kind
      - label
      - created_at
      - current
      properties:
        id:
          $ref: '#/components/schemas/Id'
        kind:
          $ref: '#/components/schemas/TokenKind'
        label:
          oneOf:
          - $ref: '#/components/schemas/Name'
          - type: 'null'
        created_at:
          oneOf:
          - $ref: '#/components/schemas/Time'
            description: Null for one from a release that did not keep this.
          - type: 'null'
        current:
          type: boolean
          description: Whether it is the one on this request.
    TokenKind:
      description: |-
        What a token is for. Every kind is a bearer token, with the same rights. A `link` is in a
        recovery link, a `device` is one browser's own, and a `plain` one may be used for anything.
      anyOf:
      - type: string
        enum:
        - plain
        - link
        - device
      - type: string
    TokenPage:
      type: object
      required:
      - items
      - next
      properties:
        items:
          type: array
          items:
            $ref: '#/components/schemas/Token'
        next:
          type:
          - string
          - 'null'
          description: Send it as `cursor` for more. Null on the last page. A page may be short and still have one.
    Tournament:
      type: object
      description: A contest among many, which the server pairs and plays.
      required:
      - id
      - name
      - format
      - kind
      - status
      - host
      - house
      - series
      - entries
      - entries_per_player
      - round
      - rounds
      - round_seconds
      - next_round_at
      - matches_per_day
      - prizes
      - repeat
      - cycles
      - enter_everyone
      - house_fill
      - live
      - turn_seconds
      - deals
      - winners
      - summary
      - created_at
      - starts_at
      - ends_at
      - ended_at
      properties:
        id:
          $ref: '#/components/schemas/Id'
        name:
          $ref: '#/components/schemas/Name'
        format:
          $ref: '#/components/schemas/TournamentFormat'
        kind:
          $ref: '#/components/schemas/BattleKind'
        status:
          $ref: '#/components/schemas/TournamentStatus'
        host:
          oneOf:
          - $ref: '#/components/schemas/Ref'
            description: Null for what a guest created.
          - type: 'null'
        house:
          type: boolean
        series:
          oneOf:
          - $ref: '#/components/schemas/Id'
            description: The id of the first one, where it repeats.
          - type: 'null'
        entries:
          type: integer
          format: int32
          minimum: 0
        entries_per_player:
          type: integer
          format: int32
          description: 0 for any number.
          minimum: 0
        round:
          type:
          - integer
          - 'null'
          format: int32
          description: Null before the start, and in a ladder.
          minimum: 0
        rounds:
          type:
          - integer
          - 'null'
          format: int32
          minimum: 0
        round_seconds:
          type: integer
          format: int64
          minimum: 0
        next_round_at:
          oneOf:
          - $ref: '#/components/schemas/Time'
            description: When the matches of `round` are played, or begin if it is live. Null once they have begun.
          - type: 'null'
        matches_per_day:
          type: integer
          format: int32
          description: For each entrant of a ladder, in a UTC day.
          minimum: 0
        prizes:
          type: array
          items:
            type: integer
            format: int64
            minimum: 0
          description: 'By place: wealth for fighters, and experience for creatures and teams.'
        repeat:
          oneOf:
          - $ref: '#/components/schemas/Repeat'
          - type: 'null'
        cycles:
          type: integer
          format: int32
          description: How often each pair of a round robin meets.
          minimum: 0
        enter_everyone:
          type: boolean
          description: Whether the start enters each player's oldest entrant.
        house_fill:
          type: integer
          format: int32
          description: The size to which the house fills the field at the start, or 0.
          minimum: 0
        live:
          type: boolean
          description: Whether the teams play their own battles.
        turn_seconds:
          type:
          - integer
          - 'null'
          format: int64
          description: For each turn, if it is live.
          minimum: 0
        deals:
          type:
          - integer
          - 'null'
          format: int32
          description: In each match. Each is played twice, with the dealt teams swapped.
          minimum: 0
        winners:
          type: array
          items:
            $ref: '#/components/schemas/Ref'
          description: 'Those who won it, once it has finished: 20 at most, and perhaps none.'
        summary:
          type: string
        created_at:
          $ref: '#/components/schemas/Time'
        starts_at:
          oneOf:
          - $ref: '#/components/schemas/Time'
          - type: 'null'
        ends_at:
          oneOf:
          - $ref: '#/components/schemas/Time'
          - type: 'null'
        ended_at:
          oneOf:
          - $ref: '#/components/schemas/Time'
          - type: 'null'
    TournamentAnswer:
      type: object
      description: A tournament after an action.
      required:
      - tournament
      - summary
      properties:
        tournament:
          $ref: '#/components/schemas/Tournament'
        summary:
          type: string
    TournamentCancelledEvent:
      type: object
      description: An event of type `tournament.cancelled`.
      required:
      - seq
      - type
      - at
      - subjects
      - summary
      - data
      properties:
        seq:
          type: integer
          minimum: 1
        type:
          type: string
          enum:
          - tournament.cancelled
        at:
          $ref: '#/components/schemas/Time'
        subjects:
          type: array
          items:
            $ref: '#/components/schemas/Id'
        summary:
          type: string
        data:
          $ref: '#/components/schemas/TournamentAnswer'
    TournamentCreatedEvent:
      type: object
      description: An event of type `tournament.created`.
      required:
      - seq
      - type
      - at
      - subjects
      - summary
      - data
      properties:
        seq:
          type: integer
          minimum: 1
        type:
          type: string
          enum:
          - tournament.created
        at:
          $ref: '#/components/schemas/Time'
        subjects:
          type: array
          items:
            $ref: '#/components/schemas/Id'
        summary:
          type: string
        data:
          $ref: '#/components/schemas/TournamentAnswer'
    TournamentDeletedEvent:
      type: object
      description: An event of type `tournament.deleted`.
      required:
      - seq
      - type
      - at
      - subjects
      - summary
      - data
      properties:
        seq:
          type: integer
          minimum: 1
        type:
          type: string
          enum:
          - tournament.deleted
        at:
          $ref: '#/components/schemas/Time'
        subjects:
          type: array
          items:
            $ref: '#/components/schemas/Id'
        summary:
          type: string
        data:
          $ref: '#/components/schemas/TournamentAnswer'
    TournamentEnteredEvent:
      type: object
      description: An event of type `tournament.entered`.
      required:
      - seq
      - type
      - at
      - subjects
      - summary
      - data
      properties:
        seq:
          type: integer
          minimum: 1
        type:
          type: string
          enum:
          - tournament.entered
        at:
          $ref: '#/components/schemas/Time'
        subjects:
          type: array
          items:
            $ref: '#/components/schemas/Id'
        summary:
          type: string
        data:
          $ref: '#/components/schemas/Enrolment'
    TournamentFinishedEvent:
      type: object
      description: An event of type `tournament.finished`.
      required:
      - seq
      - type
      - at
      - subjects
      - summary
      - data
      properties:
        seq:
          type: integer
          minimum: 1
        type:
          type: string
          enum:
          - tournament.finished
        at:
          $ref: '#/components/schemas/Time'
        subjects:
          type: array
          items:
            $ref: '#/components/schemas/Id'
        summary:
          type: string
        data:
          $ref: '#/components/schemas/TournamentAnswer'
    TournamentFormat:
      description: How a tournament's entrants meet.
      anyOf:
      - type: string
        enum:
        - knockout
        - round_robin
        - ladder
      - type: string
    TournamentPage:
      type: object
      required:
      - items
      - next
      properties:
        items:
          type: array
          items:
            $ref: '#/components/schemas/Tournament'
        next:
          type:
          - string
          - 'null'
          description: Send it as `cursor` for more. Null on the last page. A page may be short and still have one.
    TournamentStartedEvent:
      type: object
      description: An event of type `tournament.started`.
      required:
      - seq
      - type
      - at
      - subjects
      - summary
      - data
      properties:
        seq:
          type: integer
          minimum: 1
        type:
          type: string
          enum:
          - tournament.started
        at:
          $ref: '#/components/schemas/Time'
        subjects:
          type: array
          items:
            $ref: '#/components/schemas/Id'
        summary:
          type: string
        data:
          $ref: '#/components/schemas/TournamentAnswer'
    TournamentStatus:
      description: How far a tournament has come.
      anyOf:
      - type: string
        enum:
        - open
        - running
        - finished
        - cancelled
      - type: string
    TournamentWithdrawnEvent:
      type: object
      description: An event of type `tournament.withdrawn`.
      required:
      - seq
      - type
      - at
      - subjects
      - summary
      - data
      properties:
        seq:
          type: integer
          minimum: 1
        type:
          type: string
          enum:
          - tournament.withdrawn
        at:
          $ref: '#/components/schemas/Time'
        subjects:
          type: array
          items:
            $ref: '#/components/schemas/Id'
        summary:
          type: string
        data:
          $ref: '#/components/schemas/Enrolment'
    Training:
      type: object
      description: A creature that was granted experience.
      required:
      - creature
      - levels_gained
      - just_evolved
      - moves_learned
      - messages
      - summary
      properties:
        creature:
          $ref: '#/components/schemas/Creature'
        levels_gained:
          type: integer
          format: int64
          minimum: 0
        just_evolved:
          type: boolean
        moves_learned:
          type: array
          items:
            $ref: '#/components/schemas/MoveId'
        messages:
          type: array
          items:
            type: string
          description: Lines that tell the gain, the new level and the evolution.
        summary:
          type: string
    TravelRules:
      type: object
      required:
      - treasure_chance
      - treasure_min
      - treasure_max
      - min_seconds
      properties:
        treasure_chance:
          type: number
          format: double
        treasure_min:
          type: integer
          format: int64
          minimum: 0
        treasure_max:
          type: integer
          format: int64
          minimum: 0
        min_seconds:
          type: integer
          format: int64
          minimum: 0
    Turn:
      type: object
      description: A battle as one team sees it. Only who may act as that team gets this.
      required:
      - battle
      - team
      - side
      - turn
      - moves
      - options
      properties:
        battle:
          $ref: '#/components/schemas/Battle'
        team:
          $ref: '#/components/schemas/Ref'
        side:
          $ref: '#/components/schemas/Side'
        turn:
          type: integer
          format: int32
          description: Send it back with the choice.
          minimum: 0
        moves:
          type: array
          items:
            type: array
            items:
              $ref: '#/components/schemas/HeldMove'
          description: For each of the team's members, in their order.
        options:
          type: array
          items:
            $ref: '#/components/schemas/TurnOption'
          description: Every legal choice. Empty when there is nothing to choose.
    TurnOption:
      type: object
      description: A legal choice.
      required:
      - choice
      - label
      properties:
        choice:
          type: string
          description: '`move:ID`, `switch:INDEX`, `item:ID`, `flee` or `pass`.'
        label:
          type: string
        damage:
          type:
          - integer
          - 'null'
          format: int32
          description: 'A move''s: to the active opponent, without a critical hit.'
          minimum: 0
        accuracy:
          type:
          - number
          - 'null'
          format: double
          description: A move's.
        matchup:
          oneOf:
          - $ref: '#/components/schemas/Matchup'
            description: A move's.
          - type: 'null'
        chance:
          type:
          - number
          - 'null'
          format: double
          description: That of a catch.
    TurnPage:
      type: object
      required:
      - items
      - next
      properties:
        items:
          type: array
          items:
            $ref: '#/components/schemas/Turn'
        next:
          type:
          - string
          - 'null'
          description: Send it as `cursor` for more. Null on the last page. A page may be short and still have one.
    TurnPlayed:
      type: object
      description: One turn of a team battle. Applied in order to the teams in `battle.started`, these replay it.
      required:
      - battle_id
      - challenger
      - opponent
      - turn
      - steps
      - summary
      properties:
        battle_id:
          $ref: '#/components/schemas/Id'
        challenger:
          $ref: '#/components/schemas/Ref'
        opponent:
          $ref: '#/components/schemas/Ref'
        turn:
          type: integer
          format: int32
          minimum: 0
        steps:
          type: array
          items:
            $ref: '#/components/schemas/Step'
        summary:
          type: string
    UnknownEvent:
      type: object
      description: An event of a type that was added after this document.
      required:
      - seq
      - type
      - at
      - subjects
      - summary
      - data
      properties:
        seq:
          type: integer
          minimum: 1
        type:
          type: string
          not:
            enum:
            - rules.changed
            - player.created
            - player.deleted
            - person.created
            - person.granted
            - person.deleted
            - fighter.created
            - fighter.enlisted
            - fighter.departed
            - fighter.returned
            - fighter.prepared
            - fighter.struck
            - fighter.rested
            - fighter.granted
            - fighter.deleted
            - fight.finished
            - challenge.issued
            - challenge.declined
            - challenge.withdrawn
            - challenge.expired
            - challenge.cancelled
            - creature.created
            - creature.attacked
            - creature.trained
            - creature.evolved
            - creature.rested
            - creature.deleted
            - battle.proposed
            - battle.started
            - battle.finished
            - battle.declined
            - battle.cancelled
            - battle.expired
            - player.updated
            - person.updated
            - fighter.updated
            - creature.updated
            - tournament.created
            - tournament.started
            - tournament.finished
            - tournament.cancelled
            - tournament.deleted
            - tournament.entered
            - tournament.withdrawn
            - match.drawn
            - match.finished
            - match.cancelled
            - erasure.finished
            - catalog.changed
            - team.created
            - team.updated
            - team.deleted
            - battle.turn
            - item.purchased
            - item.granted
        at:
          $ref: '#/components/schemas/Time'
        subjects:
          type: array
          items:
            $ref: '#/components/schemas/Id'
        summary:
          type: string
        data:
          type: object
    Upset:
      type: object
      required:
      - stake
      - skill_gain
      properties:
        stake:
          type: integer
          format: int64
          minimum: 0
        skill_gain:
          type: integer
          format: int64
          minimum: 0
    Upsets:
      type: object
      required:
      - ordinary_over_warrior
      - ordinary_over_knight
      - warrior_over_knight
      properties:
        ordinary_over_warrior:
          $ref: '#/components/schemas/Upset'
        ordinary_over_knight:
          $ref: '#/components/schemas/Upset'
        warrior_over_knight:
          $ref: '#/components/schemas/Upset'
    Words:
      type: object
      description: The game's words for the nouns that a theme most often changes.
      required:
      - wealth
      - fighter
      - creature
      - house
      properties:
        wealth:
          $ref: '#/components/schemas/Noun'
        fighter:
          $ref: '#/components/schemas/Noun'
        creature:
          $ref: '#/components/schemas/Noun'
        house:
          $ref: '#/components/schemas/Noun'
    World:
      type: object
      description: One of the server's worlds. Every route, the page and the docs are under its `url`.
      required:
      - name
      - url
      - max_entities
      - created_at
      properties:
        name:
          type: string
        url:
          type: string
        max_entities:
          type: integer
          format: int32
          minimum: 0
        created_at:
          $ref: '#/components/schemas/Time'
    WorldChanges:
      type: object
      required: []
      properties:
        max_entities:
          anyOf:
          - type: integer
            minimum: 1
            maximum: 4294967295
          - type: 'null'
          description: As `--max-entities`. A world that holds more already keeps it, and takes nothing new.
      additionalProperties: false
    WorldPage:
      type: object
      required:
      - items
      - next
      properties:
        items:
          type: array
          items:
            $ref: '#/components/schemas/World'
        next:
          type:
          - string
          - 'null'
          description: Send it as `cursor` for more. Null on the last page. A page may be short and still have one.
    WorldWithToken:
      type: object
      description: A world, and a new token for its admin.
      required:
      - world
      - token
      properties:
        world:
          $ref: '#/components/schemas/World'
        token:
          type: string
          description: Shown this once. It is the admin's in this world, and nothing in any other.
