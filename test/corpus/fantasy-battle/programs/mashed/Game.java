import java.util.*;

public class Game {
    static Scanner in = new Scanner(System.in);
    static ArrayList<Creature> players = new ArrayList<>();
    static int turn = 0, round = 1;

    public static void main(String[] args) {
        System.out.print("fantasy game");
        String[] kinds = {"Balrog", "Cyberdemon", "Elf", "Human"};
        while (true) {
            System.out.print("enter name(quit to stop)");
            String name = in.nextLine().trim();
            if (name.equalsIgnoreCase("quit")) break;
            int kind = -1;
            while (kind < 0) {
                System.out.print("species?b=balrog c=cyberdemon e=elf h=human");
                String letter = in.nextLine().trim().toLowerCase();
                if (letter.length() == 1) kind = "bceh".indexOf(letter);
            }
            Creature c = new Creature();
            c.init(name, kinds[kind], 100, 20);
            players.add(c);

        }
        table();
        while (alive() > 1) {
            Creature me = players.get(turn);
            System.out.print(me.getName()+"s turn a=attack p=pass q=quit");
            String choice = in.nextLine().trim();
            if (choice.equalsIgnoreCase("a")) {
                Creature foe = choose(me);
                int before = foe.getStrength();
                int damage = me.getDamage();
                foe.Damage(damage);
                System.out.print(foe.getName()+"has"+foe.getStrength()+"left");
                if (foe.isDead()) {
                    System.out.print(foe.getName()+"is dead");
                    if (players.indexOf(foe) < turn) turn--;
                    players.remove(foe);
                }
                if (alive() > 1) table();
            } else if (choice.equalsIgnoreCase("p")) {

            } else if (choice.equalsIgnoreCase("q")) {
                System.out.print("bye");
                players.remove(turn);
                turn--;
            } else {
                System.out.print("no");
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
            System.out.print(w.getName()+"wins");
        }
    }

    static Creature choose(Creature me) {
        while (true) {
            System.out.print("attack who");
            String answer = in.nextLine().trim();
            for (Creature c : players) if (c != me && !c.isDead() && c.isNamed(answer)) return c;
            System.out.print("no");
        }
    }

    static int alive() {
        int count = 0;
        for (Creature c : players) if (!c.isDead()) count++;
        return count;
    }

    static void table() {
        System.out.println();
        for (Creature c : players) System.out.println(c.getName()+c.getSpecies()+"str"+c.getStrength()+"hp"+c.getHitPoints());
    }

}
