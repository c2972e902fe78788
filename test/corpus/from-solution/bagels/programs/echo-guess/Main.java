import java.util.*;

public class Main {
    static int[] split(int n) {
        return new int[] {n / 100, n / 10 % 10, n % 10};
    }

    public static void main(String[] args) {
        Scanner scan = new Scanner(System.in);
        int secret;
        int[] s;
        do {
            secret = (int) (Math.random() * 900) + 100;
            s = split(secret);
        } while (s[0] == s[1] || s[1] == s[2] || s[0] == s[2]);
        for (int t = 1; t <= 10; t++) {
            System.out.print("Attempt " + t + " of 10: ");
            int guess = scan.nextInt();
            while (guess > 999 || guess < 100) {
                System.out.print("Invalid number. Try again: ");
                guess = scan.nextInt();
            }
            if (guess == secret) {
                System.out.println("You win! Attempts: " + t);
                return;
            }
            int[] g = split(guess);
            List<String> words = new ArrayList<>();
            for (int i = 0; i < 3; i++) if (g[i] == s[i]) words.add("Fermi");
            for (int i = 0; i < 3; i++)
                for (int j = 0; j < 3; j++) if (i != j && g[i] == s[j]) words.add("Pico");
            if (words.isEmpty()) words.add("Bagels");
            System.out.println(guess + " -> " + String.join(", ", words));
        }
        System.out.println("You lose!");
        System.out.println("Secret number: " + secret);
    }
}
