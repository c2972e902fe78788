import java.util.*;

public class Game {
    static Scanner in = new Scanner(System.in);
    static ArrayList<Creature> players = new ArrayList<>();
    static int turn = 0, round = 1;

    public static void main(String[] args) {
        System.out.println("ARENA. Balrogs hit twice, demons may add 50, Elves may double.");
        String[] kinds = {"Balrog", "Cyberdemon", "Elf", "Human"};
        while (true) {
            System.out.print("Enter player's name ('quit' when no more players): ");
            String name = in.nextLine().trim();
            if (name.equalsIgnoreCase("quit")) break;
            int kind = -1;
            while (kind < 0) {
                System.out.println(name + ", which species are you?\n\tb/B: Balrog\n\tc/C: Cyberdemon\n\te/E: Elf\n\th/H: Human");
                System.out.print("Select " + name + "'s species: ");
                String letter = in.nextLine().trim().toLowerCase();
                if (letter.length() == 1) kind = "bceh".indexOf(letter);
            }
            Creature c = new Creature();
            c.init(name, kinds[kind], 40 + (int) (Math.random() * 81), 10 + (int) (Math.random() * 6));
            players.add(c);
            System.out.println("Welcome " + name + " the " + kinds[kind] + ": strength " + c.getStrength() + ", hit points " + c.getHitPoints());
        }
        System.out.println(players.size() + " fighters enter.");
        while (alive() > 1) {
            Creature me = players.get(turn);
            Creature next = players.get((turn + 1) % players.size());
            System.out.print("Round " + round + ", " + me.getName() + " [strength " + me.getStrength() + "] to play, then " + next.getName() + ". (a)ttack, (p)ass, (q)uit? ");
            String choice = in.nextLine().trim();
            if (choice.equalsIgnoreCase("a")) {
                Creature foe = choose(me);
                int before = foe.getStrength();
                int damage = me.getDamage();
                foe.Damage(damage);
                System.out.println("You hit " + foe.getName() + " for " + damage + ".");
                if (foe.isDead()) {
                    System.out.println("That finishes " + foe.getName() + " off.");
                    if (players.indexOf(foe) < turn) turn--;
                    players.remove(foe);
                }

            } else if (choice.equalsIgnoreCase("p")) {

            } else if (choice.equalsIgnoreCase("q")) {
                System.out.println(me.getName() + " has left.");
                players.remove(turn);
                turn--;
            } else {
                System.out.println("That is not an option, try again.");
                continue;
            }
            turn++;
            if (turn >= players.size()) {
                turn = 0;
                round++;
            }
        }
        for (Creature w : players) {
            if (w.isDead()) continue;
            System.out.println("Winner after " + round + " round(s): " + w.getName());
        }
    }

    static Creature choose(Creature me) {
        while (true) {
            System.out.print("Attack which player? ");
            table();
            System.out.print("> ");
            String answer = in.nextLine().trim();
            for (Creature c : players) if (c != me && !c.isDead() && c.isNamed(answer)) return c;
            System.out.println("That is not an option, try again.");
        }
    }

    static int alive() {
        int count = 0;
        for (Creature c : players) if (!c.isDead()) count++;
        return count;
    }

    static void table() {
        for (Creature c : players) if (c != players.get(turn)) System.out.print(c.getName() + "(" + c.getStrength() + ") ");
    }

}
