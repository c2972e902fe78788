import java.util.*;

public class PlayGame {
    private ArrayList<Creature> roster = new ArrayList<>();
    private Scanner keys = new Scanner(System.in);

    public static void main(String[] args) { new PlayGame().run(); }

    private char letter(String question, String allowed) {
        while (true) {
            System.out.print(question);
            String s = keys.nextLine().toLowerCase();
            if (s.length() == 1 && allowed.contains(s)) return s.charAt(0);
            System.out.println("That is not an option.");
        }
    }

    private void run() {
        System.out.println("RULES: when your strength reaches 0 you are dead. The last player alive is the winner.");
        System.out.println("Demons have a 5% chance of 50 extra damage. Elves have a 10% chance of double damage. Balrogs attack twice.");
        while (true) {
            System.out.print("Enter player's name ('quit' when no more players): ");
            String n = keys.nextLine();
            if (n.equalsIgnoreCase("quit")) break;
            roster.add(new Creature(n, letter("B: Balrog\nC: Cyberdemon\nE: Elf\nH: Human\nSelect " + n + "'s species: ", "bceh")));
        }
        int at = 0;
        while (roster.size() > 1) {
            for (Creature c : roster) System.out.println(c.name + ", " + Character.toUpperCase(c.species) + ", " + c.strength + ", " + c.hitPoints);
            Creature me = roster.get(at);
            char move = letter("A: Attack\nP: Pass\nQ: Quit\n" + me.name + ", make your selection: ", "apq");
            if (move == 'q') {
                if (letter("Are you sure you want to quit? (y/n): ", "yn") == 'y') System.out.println("See you next time, " + roster.remove(at).name + ".");
                at %= roster.size();
                continue;
            }
            if (move == 'a') attack(me);
            at = (roster.indexOf(me) + 1) % roster.size();
        }
        if (roster.size() == 1) System.out.println("Congrats " + roster.get(0).name + ", you won!");
    }

    private void attack(Creature me) {
        while (true) {
            System.out.print("Which player are you attacking? ");
            String n = keys.nextLine();
            for (Creature c : roster) {
                if (c == me || !c.name.equals(n)) continue;
                c.strength -= Math.min(c.strength, me.getDamage());
                System.out.println(c.strength > 0 ? n + " is hurt but not dead yet." : n + " is dead.");
                if (c.strength == 0) roster.remove(c);
                System.out.print("Press Enter to continue...");
                keys.nextLine();
                return;
            }
        }
    }
}

class Creature {
    static Random random = new Random();
    String name;
    char species;
    int strength = 50, hitPoints = 15;

    Creature(String name, char species) { this.name = name; this.species = species; }

    int getDamage() { return species == 'b' ? once() + once() : once(); }

    int once() {
        int r = random.nextInt(hitPoints) + 1;
        if ((species == 'b' || species == 'c') && random.nextFloat() < 0.05f) return r + 50;
        return species == 'e' && random.nextFloat() < 0.1f ? r * 2 : r;
    }
}
