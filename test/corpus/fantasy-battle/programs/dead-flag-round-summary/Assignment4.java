import java.util.*;
public class Assignment4 {
    static ArrayList<Creature> all = new ArrayList<>();
    static long alive() { return all.stream().filter(c -> !c.isDead()).count(); }
    static void status() {
        System.out.println("Current Players:\nNAME | SPECIES | HIT POINTS | STRENGTH");
        for (Creature c : all) if (!c.isDead()) System.out.println(c.getName() + " | " + c.getSpecies() + " | " + c.getHitPoints() + " | " + c.getStrength());
    }
    public static void main(String[] args) {
        Scanner keyboard = new Scanner(System.in);
        System.out.println("Welcome to the Fantasy Game\n1. Add the game players\n2. Players play in turn until only one is left\nGood Luck!\nFirst, let's add some players:");
        while (true) {
            System.out.print("Enter player's name ('quit' when no more players): ");
            String n = keyboard.nextLine();
            if (n.equalsIgnoreCase("quit")) break;
            int k = 0;
            while (k == 0) {
                System.out.print(n + ", which species are you?\nb/B: Balrog\nc/C: Cyberdemon\ne/E: Elf\nh/H: Human\nSelect " + n + "'s species: ");
                k = Arrays.asList("b", "c", "e", "h").indexOf(keyboard.nextLine().toLowerCase()) + 1;
            }
            Creature c = new Creature();
            c.init(n, k, 25 + (int) (Math.random() * 50), 10 + (int) (Math.random() * 20));
            all.add(c);
        }
        status();
        System.out.println("The " + all.size() + " Players are ready! Let the Battle begin!");
        for (int round = 1; alive() > 1; round++) {
            System.out.println("***** ROUND " + round + " *****");
            int total = 0;
            for (Creature me : all) {
                boolean done = me.isDead() || alive() == 1;
                while (!done) {
                    System.out.print(me.getName() + ", select one of the following options:\na/A: Attack an opponent\np/P: Pass (go to the next player)\nq/Q: Quit the game\n" + me.getName() + ", make your selection: ");
                    String s = keyboard.nextLine().toLowerCase();
                    if (s.equals("p")) done = true;
                    if (s.equals("q")) { me.Damage(me.getStrength()); System.out.println("Sorry, " + me.getName() + ", you quit. Thanks for playing!"); done = true; }
                    if (s.equals("a")) {
                        System.out.print("Which player are you attacking? ");
                        String w = keyboard.nextLine();
                        for (Creature o : all) if (!done && o != me && !o.isDead() && o.getName().equals(w)) {
                            int d = me.getDamage();
                            total += d;
                            o.Damage(d);
                            if (o.isDead()) System.out.println("Sorry, " + w + ", but you are dead. Thanks for playing!");
                            status();
                            done = true;
                        }
                    }
                }
            }
            System.out.println("End of round " + round + ": " + total + " total damage dealt, " + alive() + " still alive.");
        }
        for (Creature c : all) if (!c.isDead()) System.out.println(c.getName() + ", you are the only remaining player: You Won! Thanks for playing!");
    }
}
