import java.util.ArrayList;
import java.util.Scanner;

public class FantasyBattle {
    static Scanner in = new Scanner(System.in);
    static ArrayList<Creature> players = new ArrayList<>();

    public static void main(String[] args) {
        addPlayers();
        printPlayers();
        int index = 0;
        while (players.size() > 1) index = turn(index) % players.size();
        if (players.size() == 1) {
            System.out.println("Only " + players.get(0).name + " is left.");
            System.out.println("You win!");
        }
    }

    static void addPlayers() {
        System.out.print("Enter player's name ('quit' when no more players): ");
        String name = in.next();
        if (name.equalsIgnoreCase("quit")) return;
        Creature c = new Creature();
        c.name = name;
        while (c.species.length() == 0) {
            System.out.print(name + ", which species are you?\nb/B: Balrog\nc/C: Cyberdemon\ne/E: Elf\nh/H: Human\nChoice: ");
            String s = in.next().toLowerCase();
            if (s.equals("b")) c.species = "Balrog";
            else if (s.equals("c")) c.species = "Cyberdemon";
            else if (s.equals("e")) c.species = "Elf";
            else if (s.equals("h")) c.species = "Human";
        }
        players.add(c);
        addPlayers();
    }

    static void printPlayers() {
        for (Creature c : players) System.out.println(c.name + " (" + c.species + ") strength " + c.strength + ", hit points " + c.hitPoints);
    }

    static int turn(int index) {
        Creature c = players.get(index);
        System.out.print(c.name + ", select one of the following options:\na/A: Attack\np/P: Pass\nq/Q: Quit\nChoice: ");
        String s = in.nextLine().toLowerCase();
        if (s.equals("p")) return index + 1;
        if (s.equals("q")) { players.remove(index); return index; }
        if (!s.equals("a")) { System.out.println("Invalid choice, try again."); return index; }
        System.out.print("Which player are you attacking? ");
        String who = in.next();
        for (Creature o : players) {
            if (o != c && o.name.equals(who)) {
                o.strength -= c.getDamage();
                if (o.strength <= 0) {
                    o.strength = 0;
                    players.remove(o);
                    System.out.println("Sorry " + who + ", you died.");
                }
                printPlayers();
                return players.indexOf(c) + 1;
            }
        }
        System.out.println("Player not found.");
        return index;
    }
}

class Creature {
    String name = "", species = "";
    int strength = between(30, 90), hitPoints = between(8, 20);

    static int between(int lo, int hi) { return lo + (int) (Math.random() * (hi - lo + 1)); }

    int getDamage() {
        int d = between(1, hitPoints);
        if (species.equals("Human")) return d;
        if (species.equals("Elf")) return between(1, 10) == 1 ? 2 * d : d;
        if (between(1, 20) == 1) d += 50;
        return species.equals("Balrog") ? d + between(1, hitPoints) : d;
    }
}
