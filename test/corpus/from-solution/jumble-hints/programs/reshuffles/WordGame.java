import java.util.*;
public class WordGame {
    static String mix(String w) {
        StringBuilder left = new StringBuilder(w);
        String out = "";
        while (left.length() > 0) {
            int i = (int) (Math.random() * left.length());
            out += left.charAt(i);
            left.deleteCharAt(i);
        }
        return out.equals(w) ? mix(w) : out;
    }
    public static void main(String[] args) {
        Scanner scan = new Scanner(System.in);
        String[] bank = {"planet", "garden", "window", "basket", "monkey"};
        int sum = 0;
        System.out.println("Type hint for help or skip to give up.");
        boolean playing = true;
        while (playing) {
            String w = bank[(int) (Math.random() * 5)];
            System.out.println("Your letters are \"" + mix(w) + "\"");
            int p = 10;
            boolean over = false;
            while (!over) {
                System.out.println("What is the word?");
                String g = scan.nextLine();
                if (g.equals("hint")) { p = Math.max(p - 3, 0); System.out.println("It begins with the letter " + w.substring(0, 1)); }
                else if (g.equals("skip")) { over = true; System.out.println("No points for you. The answer is " + w); }
                else if (g.equals(w)) { over = true; sum += p; System.out.println("Yes, " + w + " is right! You recieve " + p + " points"); }
                else System.out.println("Sorry, " + g + " is incorrect");
            }
            System.out.println("Your overall score is " + sum + "\nWould you like to go again? (y/n)");
            playing = scan.nextLine().equalsIgnoreCase("y");
        }
    }
}
