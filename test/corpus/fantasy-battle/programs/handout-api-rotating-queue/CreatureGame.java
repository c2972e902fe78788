import java.util.*;
public class CreatureGame {
    private final Deque<Creature> queue = new ArrayDeque<>();
    private final Scanner in = new Scanner(System.in);
    private void list() {
        System.out.println("Current Players:\nNAME | SPECIES | STRENGTH | HIT POINTS\n--------------------------------------");
        for (Creature c : queue) System.out.printf("%10s | %10s | %3d | %3d%n", c.getName(), c.getSpecies(), c.getStrength(), c.getHitPoints());
    }
    private void join() {
        System.out.print("Enter player's name ('quit' when no more players): ");
        String n = in.nextLine();
        if (n.equalsIgnoreCase("quit")) return;
        Creature c = new Creature();
        while (c.isDead()) {
            System.out.print(n + ", what species are you?\nb/B: Balrog\nc/C: Cyberdemon\ne/E: Elf\nh/H: Human\nSelect " + n + "'s species: ");
            String s = in.nextLine();
            for (String k : new String[] {"Balrog", "Cyberdemon", "Elf", "Human"})
                if (k.substring(0, 1).equalsIgnoreCase(s)) c.init(n, k, 40 + new Random().nextInt(71), 10 + new Random().nextInt(6));
        }
        queue.add(c);
        join();
    }
    private void turn() {
        Creature me = queue.peek();
        System.out.print(me.getName() + ", select one of the following:\na/A: Attack an opponent\np/P: Pass (go to the next player)\nq/Q: Quit the game\n" + me.getName() + ", make your selection: ");
        switch (in.nextLine().toLowerCase()) {
            case "p": queue.add(queue.poll()); break;
            case "q": queue.poll(); System.out.println("Goodbye, " + me.getName() + ". Thanks for playing!"); break;
            case "a":
                System.out.print("Which player are you attacking? ");
                String w = in.nextLine();
                Creature foe = queue.stream().skip(1).filter(c -> c.isNamed(w)).findFirst().orElse(null);
                if (foe == null) { System.out.println("You can't attack that player."); return; }
                foe.Damage(me.getDamage());
                if (foe.isDead()) { System.out.println("Sorry, " + w + ", you are dead. Thanks for playing!"); queue.remove(foe); }
                queue.add(queue.poll());
                list();
                break;
            default: System.out.println("Invalid selection.");
        }
    }
    public static void main(String[] args) {
        CreatureGame g = new CreatureGame();
        System.out.println("Welcome to the Fantasy Game\n1. Add the game players\n2. Players play in turn until only one is left\nGood Luck!\nFirst, let's add some players:");
        g.join();
        g.list();
        System.out.println("The Players are ready! Let the Battle begin!");
        while (g.queue.size() > 1) g.turn();
        if (!g.queue.isEmpty()) System.out.println(g.queue.peek().getName() + ", you are the only remaining player: You Won! Thanks for playing!");
    }
}
