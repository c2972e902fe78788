import java.util.Random;
import java.util.Scanner;

public class Project2 {
    static Scanner key = new Scanner(System.in);
    static Random random = new Random();
    static int moved, movedWins, kept, keptWins;

    public static void main(String[] args) {
        System.out.print("Enter rounds, 1 to 10: ");
        int rounds = key.nextInt();
        while (rounds < 1 || rounds >= 10) {
            System.out.print("Bad input. Enter rounds, 1 to 10: ");
            rounds = key.nextInt();
        }
        for (int i = 1; i <= rounds; i++) {
            System.out.println("ROUND " + i);
            play();
        }
        System.out.println("Switched: " + moved + " rounds, " + movedWins + " won");
        System.out.println("Stayed: " + kept + " rounds, " + keptWins + " won");
    }

    static void play() {
        int car = random.nextInt(1, 3);
        System.out.print("Enter door: ");
        int d = key.nextInt();
        while (d < 1 || d > 3) {
            System.out.print("Bad input. Enter door: ");
            d = key.nextInt();
        }
        int h = d;
        while (h == d || h == car) h = random.nextInt(3) + 1;
        System.out.println("The host opened door " + h + " (a goat).");
        System.out.print("Switch, y or n: ");
        if (key.next().startsWith("y")) {
            d++;
            if (d == 4) d = 1;
            moved++;
            if (d == car) movedWins++;
        } else {
            kept++;
            if (d == car) keptWins++;
        }
        System.out.println("Final choice: door " + d);
        System.out.println("Car location: door " + car);
        System.out.println(d == car ? "You win the car." : "You lose.");
    }
}
