import java.util.*;

public class Main {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        Random r = new Random();
        System.out.println("Please type your first name.");
        String who = in.next();
        System.out.println("Hello, " + who + ".");
        System.out.println("My secret number is between 1 and 20.");
        int secret = 1 + r.nextInt(20);
        for (int i = 1; i <= 6; i++) {
            if (i == 6) System.out.println("Careful, last chance!");
            System.out.println("What is your guess?");
            int n = in.nextInt();
            if (n == secret) {
                System.out.println("Way to go " + who + ", you needed " + i + " guess(es).");
                if (i == 1) System.out.println("Wow, first try!");
                return;
            }
            System.out.println(n < secret ? "That is too low." : "That is too high.");
        }
        System.out.println("No more tries.");
        System.out.println("The secret number: " + secret);
    }
}
