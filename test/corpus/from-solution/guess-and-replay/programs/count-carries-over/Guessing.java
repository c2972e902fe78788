import java.util.*;

public class Guessing {
    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        Random r = new Random();
        int tries = 0, games = 0, best = 999999;
        char ch = 'y';
        while (ch == 'y') {
            int num = r.nextInt(100) + 1;
            System.out.println("Guess my number, its from 1 to 100");
            while (true) {
                System.out.print("Your guess: ");
                int g = sc.nextInt();
                tries++;
                if (g == num) break;
                if (g > num) System.out.println("Thats too high");
                else System.out.println("Thats too low");
                if (Math.abs(g - num) <= 5) System.out.println("Close though!");
            }
            System.out.println("You got it in " + tries + " tries");
            games++;
            if (tries < best) best = tries;
            System.out.print("Play again? y/n ");
            ch = sc.next().charAt(0);
        }
        System.out.println("Games: " + games);
        System.out.println("Best score: " + best);
    }
}
