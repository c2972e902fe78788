public class Player {
    String name;
    Creature creature;
    int kills, dealt;
    Player(String n, Creature c) { name = n; creature = c; }
}
