import java.util.*;

public class Bagels {
    public static void main(String[] args) {
        Scanner s = new Scanner(System.in);
        String secret = "" + (new Random().nextInt(900) + 100);
        int n = 0;
        while (n < 10) {
            System.out.print("Make a guess: ");
            String g = s.next();
            if (g.length() != 3) {
                System.out.println("Three digits please.");
                continue;
            }
            n++;
            if (g.equals(secret)) {
                System.out.println("You win after " + n + " guesses.");
                return;
            }
            String out = "";
            for (int i = 0; i < 3; i++) if (g.charAt(i) == secret.charAt(i)) out += "Fermi ";
            for (int i = 0; i < 3; i++) if (secret.contains("" + g.charAt(i))) out += "Pico ";
            if (out.equals("")) out = "Bagels";
            System.out.println(out);
        }
        System.out.println("Too bad, you lose. It was " + secret);
    }
}
