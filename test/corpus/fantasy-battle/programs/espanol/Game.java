import java.util.*;

public class Game {
    static Scanner in = new Scanner(System.in);
    static ArrayList<Creature> players = new ArrayList<>();
    static int turn = 0, round = 1;

    public static void main(String[] args) {
        System.out.println("¡Bienvenidos al juego de fantasía!");
        String[] kinds = {"Balrog", "Cyberdemon", "Elf", "Human"};
        while (true) {
            System.out.print("Nombre del jugador ('quit' para terminar): ");
            String name = in.nextLine().trim();
            if (name.equalsIgnoreCase("quit")) break;
            int kind = -1;
            while (kind < 0) {
                System.out.println("b/B: Balrog\nc/C: Ciberdemonio\ne/E: Elfo\nh/H: Humano");
                System.out.print("¿De qué especie es " + name + "? ");
                String letter = in.nextLine().trim().toLowerCase();
                if (letter.length() == 1) kind = "bceh".indexOf(letter);
            }
            Creature c = new Creature();
            c.init(name, kinds[kind], 40 + (int) (Math.random() * 81), 10 + (int) (Math.random() * 6));
            players.add(c);

        }
        table();
        System.out.println("¡Que empiece la batalla!");
        while (alive() > 1) {
            Creature me = players.get(turn);
            System.out.println("Le toca a " + me.getName() + ".\na/A: Atacar\np/P: Pasar\nq/Q: Abandonar");
            System.out.print("Elige: ");
            String choice = in.nextLine().trim();
            if (choice.equalsIgnoreCase("a")) {
                Creature foe = choose(me);
                int before = foe.getStrength();
                int damage = me.getDamage();
                foe.Damage(damage);
                System.out.println("A " + foe.getName() + " le hace " + damage + " de daño " + me.getName() + ".");
                if (foe.isDead()) {
                    System.out.println(foe.getName() + " ha muerto.");
                    if (players.indexOf(foe) < turn) turn--;
                    players.remove(foe);
                }
                if (alive() > 1) table();
            } else if (choice.equalsIgnoreCase("p")) {

            } else if (choice.equalsIgnoreCase("q")) {
                System.out.println(me.getName() + " abandona.");
                players.remove(turn);
                turn--;
            } else {
                System.out.println("No vale, prueba otra vez.");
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
            System.out.println("¡Ha ganado " + w.getName() + "!");
        }
    }

    static Creature choose(Creature me) {
        while (true) {
            System.out.print("¿A quién atacas? ");
            String answer = in.nextLine().trim();
            for (Creature c : players) if (c != me && !c.isDead() && c.isNamed(answer)) return c;
            System.out.println("No vale, prueba otra vez.");
        }
    }

    static int alive() {
        int count = 0;
        for (Creature c : players) if (!c.isDead()) count++;
        return count;
    }

    static void table() {
        System.out.println("NOMBRE     ESPECIE        GOLPE  FUERZA");
        for (Creature c : players) {
            String s = c.getSpecies();
            s = s.equals("Elf") ? "Elfo" : s.equals("Human") ? "Humano" : s.equals("Balrog") ? s : "Ciberdemonio";
            System.out.printf("%-10s %-14s %5d %7d%n", c.getName(), s, c.getHitPoints(), c.getStrength());
        }
    }

}
