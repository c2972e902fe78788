import java.util.*;
public class GameProgram {
    private final LinkedList<Creature> queue = new LinkedList<>();
    private final ArrayList<Creature> table = new ArrayList<>();
    private final Scanner s = new Scanner(System.in);
    String ask(String q) { System.out.print(q); return s.nextLine().trim(); }
    void display() {
        System.out.println("\nCurrent Players:\nNAME\t| SPECIES\t| STRENGTH\t| HIT POINTS");
        for (Creature c : table) System.out.println(c.getName() + "\t| " + c.getSpecies() + "\t| " + c.getStrength() + "\t| " + c.getHitPoints());
    }
    void run() {
        System.out.println("Welcome to the Fantasy Game\n1. Add the game players\n2. Players play in turn until only one is left\nGood Luck!\n\nFirst, let's add some players:");
        String n;
        while (!(n = ask("Enter player's name ('quit' when no more players): ")).equals("quit")) {
            System.out.println(n + ", which species are you?\nb/B: Balrog\nc/C: Cyberdemon\ne/E: Elf\nh/H: Human");
            int k = -1;
            while (k < 0) k = "bceh".indexOf(ask("Select " + n + "'s species: ").toLowerCase());
            Creature c = new Creature();
            c.init(n, new String[]{"Balrog", "Cyberdemon", "Elf", "Human"}[k], new Random().nextInt(80) + 40, new Random().nextInt(6) + 10);
            queue.add(c); table.add(c);
        }
        display();
        System.out.println("The Players are ready!\nLet the Battle begin!");
        while (queue.size() > 1) {
            Creature cur = queue.peek();
            System.out.println(cur.getName() + ", select one of the following options:\na/A: Attack an opponent\np/P: Pass (go to the next player)\nq/Q: Quit the game");
            String o = ask(cur.getName() + ", make your selection: ").toLowerCase();
            if (o.equals("a")) {
                String w = ask("Which player are you attacking? ");
                for (Creature c : table) if (c.isNamed(w)) cur.Damage(c.getDamage());
                queue.add(queue.poll());
            } else if (o.equals("q")) {
                table.remove(queue.poll());
            }
            for (Creature c : new ArrayList<>(table)) if (c.isDead()) {
                System.out.println("Sorry, " + c.getName() + ", but you are dead. Thanks for playing!");
                table.remove(c); queue.remove(c);
            }
            display();
        }
        System.out.println("Thanks for playing!");
    }
    public static void main(String[] x) { new GameProgram().run(); }
}
