import java.util.*;

public class Bagels {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        Random r = new Random();
        ArrayList<Integer> pool = new ArrayList<>();
        for (int i = 0; i < 10; i++) pool.add(i);
        String secret = "" + pool.remove(1 + r.nextInt(9)) + pool.remove(r.nextInt(9)) + pool.remove(r.nextInt(8));
        System.out.println("I picked a number with 3 different digits. You get 10 tries.");
        int tries = 0;
        boolean found = false;
        while (!found && tries < 10) {
            System.out.println("What is your guess?");
            int n = in.nextInt();
            if (n < 100 || n > 999) {
                System.out.println("Out of range, that one doesn't count.");
                continue;
            }
            tries++;
            String g = String.valueOf(n), hint = "";
            found = g.equals(secret);
            for (int i = 0; i < 3; i++) {
                int pos = secret.indexOf(g.charAt(i));
                if (pos == i) hint = "Fermi " + hint;
                else if (pos >= 0) hint = hint + "Pico ";
            }
            if (!found) System.out.println(hint.isEmpty() ? "Bagels" : hint);
        }
        if (found) System.out.println("Congratulations, " + secret + " is right! You won in " + tries + " tries.");
        else System.out.println("Game over, you lost. The secret was " + secret + ".");
        System.out.println("Goodbye!");
    }
}
