import java.util.Scanner;

public class Camel {
    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        int dist = 0, gap = 20, water = 3, thirst = 0, fatigue = 0;
        while (true) {
            System.out.println("(A)drink (B)walk (C)gallop (D)rest (E)status (Q)quit");
            System.out.print("> ");
            int m = 0;
            switch (sc.next().toLowerCase()) {
                case "a":
                    if (water == 0) System.out.println("Nothing left to drink.");
                    else { water--; thirst = 0; System.out.println("Gulp gulp."); }
                    continue;
                case "b":
                    m = (int) (Math.random() * 8) + 5;
                    thirst++;
                    fatigue++;
                    System.out.println("The camel walks " + m + " miles.");
                    break;
                case "c":
                    m = (int) (Math.random() * 11) + 10;
                    thirst++;
                    fatigue += (int) (Math.random() * 3) + 1;
                    System.out.println("The camel gallops " + m + " miles!");
                    break;
                case "d":
                    fatigue = 0;
                    System.out.println("The camel has a good rest.");
                    break;
                case "e":
                    System.out.println("Miles: " + dist + " | Drinks: " + water + " | Bandits: " + gap + " behind");
                    continue;
                case "q":
                    System.out.println("See you next time");
                    return;
                default:
                    System.out.println("Unknown option");
                    continue;
            }
            dist += m;
            gap += m - ((int) (Math.random() * 8) + 7);
            if (dist >= 100) { System.out.println("Safe at last, you win!"); break; }
            if (thirst > 5) { System.out.println("Dead from dehydration."); break; }
            if (fatigue > 7) { System.out.println("The camel collapses."); break; }
            if (gap <= 0) { System.out.println("Caught by bandits."); break; }
            if (thirst > 3) System.out.println("Warning: you need water soon.");
        }
        System.out.println("GAME OVER");
    }
}
