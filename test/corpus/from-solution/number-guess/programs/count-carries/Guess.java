import java.util.*;
public class Guess {
    public static void main(String[] args) {
        Scanner scan = new Scanner(System.in);
        Random r = new Random();
        int attempts = 0;
        String ans = "y";
        while (ans.equals("y")) {
            int n = 1 + r.nextInt(100), g = -1;
            System.out.println("I have a number from 1 to 100. Good luck!");
            while (g != n) {
                System.out.print("Guess: ");
                g = scan.nextInt();
                attempts++;
                if (g < n) System.out.println("Try a higher number");
                if (g > n) System.out.println("Try a lower number");
            }
            System.out.println("Well done, that took " + attempts + " attempts");
            System.out.print("Play again y/n: ");
            ans = scan.next();
        }
    }
}
