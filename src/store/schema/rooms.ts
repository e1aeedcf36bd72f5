export interface RoomTables {
  /** A NetsBlox room, and how far the messages of its game have been delivered. */
  rooms: {
    project_id: string;
    game_id: string;
    /** The number of the last message that the cloud took. */
    delivered: number;
    /** The game's revision when it last had nothing to deliver. */
    revision: number;
    /** One courier at a time has the room, so that its messages go once and in order. */
    courier: string | null;
    /** In play time, as is `awake_until`. */
    held_until: number;
    /** Set before each change to its game, and cleared once it is past and nothing is owed. */
    awake_until: number | null;
  };
}
