import java.util.Scanner;

public class Arena {
    static final int MAX = 10;
    static Creature[] players = new Creature[MAX];
    static int count = 0;

    static void printAlive() {
        System.out.println("Current Players:");
        for (int i = 0; i < count; i++) {
            if (!players[i].isDead()) {
                System.out.println((i + 1) + ". " + players[i].getName() + " (" + players[i].getSpecies() + ") STR " + players[i].getStrength() + " / HP " + players[i].getHitPoints());
            }
        }
    }

    static int alive() {
        int a = 0;
        for (int i = 0; i < count; i++) { if (!players[i].isDead()) a++; }
        return a;
    }

    public static void main(String[] args) {
        Scanner console = new Scanner(System.in);
        System.out.println("~~ Welcome to the Fantasy Game ~~");
        System.out.print("Enter player's name ('quit' when no more players): ");
        String name = console.next();
        while (!name.equalsIgnoreCase("quit")) {
            System.out.print("Select " + name + "'s species (b/B Balrog, c/C Cyberdemon, e/E Elf, h/H Human): ");
            String type;
            switch (console.next().charAt(0)) {
                case 'b': case 'B': type = "Balrog"; break;
                case 'c': case 'C': type = "Cyberdemon"; break;
                case 'e': case 'E': type = "Elf"; break;
                default: type = "Human";
            }
            players[count] = new Creature();
            players[count].init(name, type, 100, 20);
            count++;
            System.out.print("Enter player's name ('quit' when no more players): ");
            name = console.next();
        }
        printAlive();

        for (int t = 0; alive() > 1; t = (t + 1) % count) {
            if (players[t].isDead()) continue;
            System.out.print(players[t].getName() + ", make your selection (a/A attack, p/P pass, q/Q quit): ");
            char c = console.next().charAt(0);
            if (c == 'a' || c == 'A') {
                System.out.print("Which player are you attacking? ");
                String target = console.next();
                for (int i = 0; i < count; i++) {
                    if (players[i].isNamed(target) && !players[i].isDead()) {
                        System.out.println(players[t].getName() + " attacks " + target + " for " + players[t].getDamage() + " damage!");
                        players[i].Damage(players[t].getDamage());
                        if (players[i].isDead()) System.out.println("Sorry, " + target + ", but you are dead.");
                    }
                }
                printAlive();
            } else if (c == 'q' || c == 'Q') {
                players[t].setStrength(0);
                System.out.println(players[t].getName() + " has quit.");
            }
        }
        System.out.println(players[0].getName() + ", you are the only remaining player: You Won!");
    }
}
