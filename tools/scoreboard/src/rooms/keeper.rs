//! The task that keeps time for the open rooms, and stores them.

use std::collections::HashSet;
use std::sync::Arc;
use std::time::Duration;

use tokio::sync::watch;
use tokio::time::MissedTickBehavior;

use super::open_room::OpenRoom;
use crate::site::Site;

const ROUND: Duration = Duration::from_millis(500);

/// Runs until the server stops, and then stores every room as it stands.
pub(crate) async fn keep_rooms(site: Arc<Site>, mut stopping: watch::Receiver<()>) {
    let mut rounds = tokio::time::interval(ROUND);
    rounds.set_missed_tick_behavior(MissedTickBehavior::Delay);
    let (mut is_stopping, mut is_failing) = (false, false);
    while !is_stopping {
        tokio::select! {
            _ = rounds.tick() => {}
            _ = stopping.changed() => is_stopping = true,
        }
        let rooms = Vec::from_iter(site.rooms.open().values().cloned());
        for room in &rooms {
            if is_stopping {
                room.let_go();
            }
            room.change(&site, |room| room.tick(site.rooms.now_ms()));
        }
        let stored = store(&site, &rooms).await;
        if let Some(error) = stored.as_ref().err().filter(|_| !is_failing) {
            tracing::warn!("cannot store the rooms, whose games go on: {error}");
        }
        is_failing = stored.is_err();
    }
}

async fn store(site: &Site, rooms: &[Arc<OpenRoom>]) -> sqlx::Result<()> {
    if rooms.is_empty() {
        return Ok(());
    }
    let (mut changes, mut saved, mut closed) = (Vec::new(), Vec::new(), Vec::new());
    for room in rooms {
        if room.is_closed() {
            closed.push(room.id.clone());
        } else if let Some((change, mark)) = room.unsaved() {
            changes.push(change);
            saved.push((room, mark));
        }
    }
    if !(changes.is_empty() && closed.is_empty()) {
        site.store.save_rooms(site.rooms.holder, &changes, &closed).await?;
    }
    saved.into_iter().for_each(|(room, mark)| room.note_saved(mark));

    // The players of a room that another copy has opened connect again, and the proxy takes them there.
    let held: HashSet<_> = site.store.rooms_held_by(site.rooms.holder).await?.into_iter().collect();
    for room in rooms.iter().filter(|room| !held.contains(&room.id)) {
        if !room.is_closed() {
            tracing::warn!("another copy has taken over a room; the proxy must send each room to one copy");
        }
        room.let_go();
        site.rooms.open().remove(&room.id);
    }
    Ok(())
}
