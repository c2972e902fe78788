import java.util.*;

public class Game {
    private final List<Creature> players = new ArrayList<>();
    private final Scanner in = new Scanner(System.in);

    public static void main(String[] args) {
        Game g = new Game();
        g.setup();
        g.play();
    }

    private void setup() {
        Random r = new Random();
        System.out.println("Welcome to the Fantasy Game");
        while (true) {
            System.out.println("Enter player's name ('quit' when no more players):");
            String name = in.nextLine();
            if (name.equalsIgnoreCase("quit")) break;
            System.out.println("b/B: Balrog\nc/C: Cyberdemon\ne/E: Elf\nh/H: Human");
            System.out.println("Select " + name + "'s species:");
            int s = r.nextInt(61) + 50;
            int h = r.nextInt(6) + 10;
            switch (in.nextLine().toLowerCase().charAt(0)) {
                case 'b' -> players.add(new Balrog(name, s, h));
                case 'c' -> players.add(new Cyberdemon(name, s, h));
                case 'e' -> players.add(new Elf(name, s, h));
                case 'h' -> players.add(new Human(name, s, h));
                default -> System.out.println("No such species, start over");
            }
        }
    }

    private void play() {
        players.forEach(System.out::println);
        int i = 0;
        while (players.size() > 1) {
            i %= players.size();
            Creature p = players.get(i);
            System.out.println(p.getName() + ", choose: a/A attack, p/P pass, q/Q quit");
            String line = in.nextLine().toLowerCase();
            if (line.startsWith("a")) {
                for (int k = 0; k < players.size(); k++) {
                    if (k != i) System.out.println(k + ") " + players.get(k).getName());
                }
                int t;
                do {
                    System.out.println("Enter the number of the player to attack:");
                    t = in.nextInt();
                    in.nextLine();
                } while (t < 0 || t >= players.size() || t == i);
                Creature victim = players.get(t);
                victim.damage(p.getDamage());
                System.out.println(victim);
                if (victim.isDead()) {
                    System.out.println(victim.getName() + " is dead.");
                    players.remove(t);
                    if (t < i) i--;
                }
                i++;
            } else if (line.startsWith("p")) {
                i++;
            } else if (line.startsWith("q")) {
                System.out.println(p.getName() + " left the game.");
                players.remove(i);
            }
        }
        for (Creature c : players) System.out.println(c.getName() + " wins!");
    }
}
