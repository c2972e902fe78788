import java.util.*;

public class Main {
    public static void main(String[] args) {
        String[] words = {"crane", "plant", "shore", "brick", "mound", "least"};
        Random r = new Random();
        String target = words[r.nextInt(6)];
        Scanner sc = new Scanner(System.in);
        System.out.println("Find my word in 4 tries");
        for (int t = 1; t <= 4; t++) {
            System.out.println("What is your guess?");
            String g = sc.next();
            if (g.length() != 5) {
                System.out.println("Five letters only, try again");
                continue;
            }
            if (g.equals(target)) {
                System.out.println("You got it in " + t + " guesses");
                return;
            }
            for (int i = 0; i < 5; i++) {
                char c = g.charAt(i);
                System.out.print(c == target.charAt(i) ? "G " : target.indexOf(c) != -1 ? "Y " : "- ");
            }
            System.out.println();
        }
        System.out.println("You lost, my word was " + target);
    }
}
