import java.util.Scanner;
import java.util.concurrent.ThreadLocalRandom;

public class Goats {
    public static void main(String[] args) {
        Scanner s = new Scanner(System.in);
        int a = 0, aw = 0, b = 0, bw = 0;
        System.out.print("Welcome contestant! How many rounds? ");
        int n = Integer.parseInt(s.nextLine().trim());
        while (n > 10 || n < 1) {
            System.out.print("Sorry, only 1 to 10. How many rounds? ");
            n = Integer.parseInt(s.nextLine().trim());
        }
        while (a + b < n) {
            boolean[] car = new boolean[4];
            int where = ThreadLocalRandom.current().nextInt(1, 4);
            car[where] = true;
            System.out.print("Round " + (a + b + 1) + ", select a door: ");
            int p = Integer.parseInt(s.nextLine().trim());
            while (p > 3 || p < 1) {
                System.out.print("Sorry, only 1 to 3. Select a door: ");
                p = Integer.parseInt(s.nextLine().trim());
            }
            int low = p == 1 ? 2 : 1;
            int high = p == 3 ? 2 : 3;
            int host = ThreadLocalRandom.current().nextInt(2) == 0 ? low : high;
            if (car[host]) host = low + high - host;
            System.out.println("The host shows you the goat in door " + host);
            System.out.print("Switch doors? (y/n) ");
            if (s.nextLine().trim().equals("y")) {
                p = low + high - host;
                a++;
                if (car[p]) aw++;
            } else {
                b++;
                if (car[p]) bw++;
            }
            for (int i = 1; i <= 3; i++) System.out.print("[" + i + ": " + (car[i] ? "CAR" : "goat") + "] ");
            System.out.println();
            System.out.println("You ended on door " + p + ". The car was behind door " + where + ". " + (car[p] ? "You win :D" : "You lose :("));
        }
        System.out.println("Switched " + a + " (" + aw + " won)");
        System.out.println("Stayed " + b + " (" + bw + " won)");
        System.out.println("Thanks for coming on the show!");
    }
}
