import java.util.*;

public class Hacking {
    public static void main(String[] args) {
        List<String> words = Arrays.asList("CRANE", "CRATE", "GRAPE", "TRACE", "BRAVE", "SLATE", "PLANT", "STONE");
        Collections.shuffle(words);
        String answer = words.get(new Random().nextInt(8));
        Scanner console = new Scanner(System.in);
        System.out.println("One of these is the password:");
        for (String w : words) System.out.println("  - " + w);
        int tries = 4;
        boolean in = false;
        while (tries > 0 && !in) {
            System.out.print("Guess (" + tries + " left): ");
            String g = console.next().toUpperCase();
            if (!words.contains(g)) System.out.println(g + " isn't one of the choices.");
            else if (g.equals(answer)) in = true;
            else {
                int n = 0;
                for (int i = 0; i < g.length(); i++) if (g.charAt(i) == answer.charAt(i)) n++;
                System.out.println(g + " is wrong. It has " + n + " letters in the right place.");
                tries--;
            }
        }
        if (in) System.out.println("You're in! It was " + answer + ".");
        else System.out.println("You are locked out. It was " + answer + ".");
    }
}
