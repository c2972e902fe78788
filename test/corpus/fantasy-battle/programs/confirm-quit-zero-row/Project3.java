import java.util.*;
public class Project3 {
    static void printAll(ArrayList<Creature> a) {
        System.out.format("Current Players:%n%12s |%12s |%9s |%11s%n", "Name", "Species", "Strength", "Hit Points");
        for (Creature c : a) System.out.format("%12s |%12s |%9d |%11d%n", c.getName(), c.getSpecies(), c.getStrength(), c.getHitPoints());
    }
    public static void main(String[] args) {
        Scanner stdin = new Scanner(System.in);
        Random gen = new Random();
        ArrayList<Creature> a = new ArrayList<>();
        System.out.println("Welcome to the Fantasy Game\n1) Add the game players\n2) Players play in turn until only one is left\nGood Luck!\nFirst, let's add some players:");
        while (true) {
            System.out.print("Enter player's name ('quit' when no more players): ");
            String n = stdin.next();
            if (n.equalsIgnoreCase("QUIT")) break;
            System.out.println(n + ", which species are you?");
            for (String k : Creature.SPECIES) System.out.println("    " + k.toLowerCase().charAt(0) + "/" + k.charAt(0) + ": " + k);
            int k;
            do { System.out.print("Select " + n + "'s species: "); k = "BCEH".indexOf(stdin.next().toUpperCase().charAt(0)); } while (k < 0);
            a.add(new Creature());
            a.get(a.size() - 1).init(n, Creature.SPECIES[k], gen.nextInt(75) + 35, gen.nextInt(8) + 10);
        }
        printAll(a);
        System.out.println("The players are ready. Let the battle begin!");
        int up = 0;
        while (a.size() > 1) {
            if (up == a.size()) up = 0;
            String n = a.get(up).getName();
            System.out.print(n + ", select one of the following options:\n    a/A: Attack an opponent\n    p/P: Pass (go to the next player)\n    q/Q: Quit the game\n" + n + ", make your selection: ");
            switch (stdin.next().toUpperCase()) {
                case "P": up++; break;
                case "Q":
                    System.out.print("Are you sure you want to quit? (y/n): ");
                    if (stdin.next().equalsIgnoreCase("y")) a.remove(up);
                    break;
                case "A":
                    System.out.print("Which player are you attacking? ");
                    String w = stdin.next();
                    for (int j = 0; j < a.size(); j++) if (j != up && a.get(j).isNamed(w)) {
                        a.get(j).Damage(a.get(up).getDamage());
                        printAll(a);
                        if (a.get(j).isDead()) { System.out.println("Sorry, " + w + ", but you are dead. Thanks for playing!"); a.remove(j); if (j < up) up--; }
                        up++;
                        break;
                    }
                    break;
                default: System.out.println("Please enter a, p or q.");
            }
        }
        if (a.size() == 1) System.out.println(a.get(0).getName() + ", you are the only remaining player: YOU WON!!! Thanks for playing!");
    }
}
