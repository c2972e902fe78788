import java.util.Scanner;
import java.util.Random;
public class Fantasy {
    public static void main(String[] args) {
        Scanner scan = new Scanner(System.in);
        Random rand = new Random();
        String[] names = new String[4];
        String[] species = new String[4];
        int[] str = new int[4];
        int n = 0;
        System.out.println("Welcome to the Fantasy Game");
        System.out.println("Good Luck!");
        while (n < 4) {
            System.out.print("Enter players name ('quit' when no more players): ");
            String name = scan.next();
            if (name.equals("quit")) break;
            System.out.println(name + ", which speices are you?");
            System.out.println("b/B: Balrog c/C: Cyberdemon e/E: Elf h/H: Human");
            System.out.print("Select " + name + "'s species: ");
            char c = scan.next().charAt(0);
            if (c == 'b' || c == 'B') species[n] = "Balrog";
            if (c == 'c' || c == 'C') species[n] = "Cyberdemon";
            if (c == 'e' || c == 'E') species[n] = "Elf";
            if (c == 'h' || c == 'H') species[n] = "Human";
            names[n] = name;
            str[n] = 100;
            n++;
        }
        int alive = n;
        int i = 0;
        while (alive > 1) {
            if (str[i] > 0) {
                System.out.println("Current Players:");
                System.out.println("NAME | SPECIES | STRENGTH | HIT POINTS");
                for (int j = 0; j < n; j++)
                    if (str[j] > 0) System.out.println(names[j] + " | " + species[j] + " | " + str[j] + " | 10");
                System.out.println(names[i] + ", select one of the following options:");
                System.out.println("a/A: Attack an opponent\np/P: Pass (go to the next player)\nq/Q: Quit the game");
                System.out.print(names[i] + ", make your selection: ");
                String ch = scan.next();
                if (ch.equalsIgnoreCase("a")) {
                    System.out.print("Which player are you attacking? ");
                    String target = scan.nextLine();
                    for (int j = 0; j < n; j++) {
                        if (names[j].equals(target)) {
                            str[j] -= rand.nextInt(str[i]) + 1; // TODO demons and elfs
                            if (str[j] <= 0) {
                                System.out.println("Sorry, " + target + ", but you are dead. Thanks for playing!");
                                alive--;
                            }
                        }
                    }
                } else if (ch.equalsIgnoreCase("q")) {
                    str[i] = 0;
                    alive--;
                }
            }
            i = (i + 1) % n;
        }
        for (int j = 0; j < n; j++)
            if (str[j] > 0) System.out.println(names[j] + ", you are the only remaining player: You Won!");
    }
}
