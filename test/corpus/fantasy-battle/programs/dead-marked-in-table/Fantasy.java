import java.util.*;

class Creature {
    String name, species;
    int strength, hitPoints;
    String status = "ALIVE";

    boolean playing() { return status.equals("ALIVE"); }

    int getDamage() {
        double demon = species.equals("Balrog") || species.equals("Cyberdemon") ? 0.05 : 0;
        double magic = species.equals("Elf") ? 0.10 : 0;
        int points = (int) (1 + hitPoints * Math.random());
        if (Math.random() < demon) points += 50;
        if (Math.random() < magic) points *= 2;
        if (species.equals("Balrog")) points += (int) (1 + hitPoints * Math.random());
        System.out.println("The " + species.toLowerCase() + " inflicts " + points + (points == 1 ? " point" : " points") + " of damage.");
        return points;
    }
}

public class Fantasy {
    static List<Creature> everyone = new ArrayList<>();

    static long left() { return everyone.stream().filter(Creature::playing).count(); }

    static void board() {
        System.out.println("Name | Species | Strength | Hit Points | Status");
        for (Creature c : everyone) System.out.println(String.join(" | ", c.name, c.species, "" + c.strength, "" + c.hitPoints, c.status));
    }

    public static void main(String[] args) {
        Scanner stdin = new Scanner(System.in);
        while (true) {
            Creature c = new Creature();
            System.out.print("Enter player's name ('quit' when no more players): ");
            c.name = stdin.next();
            if (c.name.equalsIgnoreCase("quit")) break;
            while (c.species == null) {
                System.out.print("Which species is " + c.name + "? b/B Balrog, c/C Cyberdemon, e/E Elf, h/H Human: ");
                String s = stdin.next();
                c.species = s.matches("[bB]") ? "Balrog" : s.matches("[cC]") ? "Cyberdemon" : s.matches("[eE]") ? "Elf" : s.matches("[hH]") ? "Human" : null;
            }
            c.strength = 10 * (4 + (int) (Math.random() * 7));
            c.hitPoints = 20;
            everyone.add(c);
        }
        board();
        for (int n = 0; left() > 1; n++) {
            Creature c = everyone.get(n % everyone.size());
            if (!c.playing()) { System.out.println("(skipping " + c.name + ")"); continue; }
            System.out.print(c.name + ": a/A attack, p/P pass, q/Q quit: ");
            String s = stdin.next();
            if (s.matches("[qQ]")) { c.status = "QUIT"; System.out.println(c.name + " has left the game."); }
            else if (s.matches("[aA]")) {
                Creature victim = null;
                while (victim == null) {
                    System.out.print("Which player are you attacking? ");
                    String who = stdin.next();
                    for (Creature o : everyone) if (o != c && o.playing() && o.name.equals(who)) victim = o;
                }
                victim.strength = Math.max(0, victim.strength - c.getDamage());
                if (victim.strength == 0) { victim.status = "DEAD"; System.out.println("Sorry, " + victim.name + ", but you are dead."); }
                board();
            } else if (!s.matches("[pP]")) n--;
        }
        for (Creature c : everyone) if (c.playing()) System.out.println(c.name + " outlasted " + (everyone.size() - 1) + " opponents and wins!");
    }
}
