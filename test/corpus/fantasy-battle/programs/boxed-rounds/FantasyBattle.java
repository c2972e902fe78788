import java.util.ArrayList;
import java.util.Random;
import java.util.Scanner;

public class FantasyBattle {

    static final String BORDER = "+----+--------------+------------+-----+----+";

    public static void main(String[] args) {
        Scanner input = new Scanner(System.in);
        Random rng = new Random();
        ArrayList<Creature> roster = new ArrayList<>();

        System.out.println("*********************************************");
        System.out.println("*            FANTASY BATTLE v1.0            *");
        System.out.println("*********************************************");

        // ---------- phase 1 ----------
        while (true) {
            System.out.print("Player " + (roster.size() + 1) + " name (type quit to start): ");
            String name = input.nextLine().trim();
            if (name.equalsIgnoreCase("quit")) {
                break;
            }
            String species = null;
            while (species == null) {
                System.out.println("  [B] Balrog      - attacks twice, 5% demonic");
                System.out.println("  [C] Cyberdemon  - 5% chance of +50");
                System.out.println("  [E] Elf         - 10% chance of double damage");
                System.out.println("  [H] Human       - no bonus");
                System.out.print("Species: ");
                switch (input.nextLine().trim().toUpperCase()) {
                    case "B": species = "Balrog";     break;
                    case "C": species = "Cyberdemon"; break;
                    case "E": species = "Elf";        break;
                    case "H": species = "Human";      break;
                    default:  System.out.println("!! Enter B, C, E or H");
                }
            }
            Creature fighter = new Creature();
            fighter.init(name, species, rng.nextInt(50, 101), rng.nextInt(10, 21));
            roster.add(fighter);
        }

        // ---------- phase 2 ----------
        int round = 0;
        while (roster.size() > 1) {
            round++;
            System.out.println("\n================== ROUND " + round + " ==================");
            int pos = 0;
            while (pos < roster.size() && roster.size() > 1) {
                Creature fighter = roster.get(pos);
                drawBoard(roster);
                System.out.println("TURN: " + fighter.getName());
                System.out.println("  [A] Attack   [P] Pass   [Q] Quit");
                System.out.print("Choice: ");
                String choice = input.nextLine().trim().toUpperCase();

                if (choice.equals("A")) {
                    int victim = chooseVictim(input, roster, pos);
                    Creature other = roster.get(victim);
                    int total = fighter.getDamage();
                    other.Damage(total);
                    System.out.println(">> " + other.getName() + " takes " + total + " damage from " + fighter.getName());
                    if (other.isDead()) {
                        roster.remove(victim);
                        System.out.println(">> " + other.getName() + " is ELIMINATED (" + roster.size() + " left)");
                        if (victim < pos) pos--;
                    }
                    pos++;
                } else if (choice.equals("P")) {
                    System.out.println(">> " + fighter.getName() + " passes");
                    pos++;
                } else if (choice.equals("Q")) {
                    System.out.println(">> " + fighter.getName() + " left the game");
                    roster.remove(pos);
                } else {
                    System.out.println("!! Enter A, P or Q");
                }
            }
        }

        if (!roster.isEmpty()) {
            System.out.println("\n================= GAME OVER =================");
            drawBoard(roster);
            System.out.println("WINNER: " + roster.get(0).getName());
            System.out.println("Rounds played: " + round);
        }
        input.close();
    }

    static int chooseVictim(Scanner input, ArrayList<Creature> roster, int self) {
        while (true) {
            System.out.print("Name of player to attack: ");
            String typed = input.nextLine().trim();
            for (int i = 0; i < roster.size(); i++) {
                if (i != self && roster.get(i).isNamed(typed)) {
                    return i;
                }
            }
            System.out.println("!! Not an opponent");
        }
    }

    static void drawBoard(ArrayList<Creature> roster) {
        System.out.println(BORDER);
        System.out.println("| #  | Player       | Species    | STR | HP |");
        System.out.println(BORDER);
        for (int i = 0; i < roster.size(); i++) {
            Creature c = roster.get(i);
            System.out.printf("| %-2d | %-12s | %-10s | %3d | %2d |%n", i + 1, c.getName(), c.getSpecies(), c.getStrength(), c.getHitPoints());
        }
        System.out.println(BORDER);
    }
}
