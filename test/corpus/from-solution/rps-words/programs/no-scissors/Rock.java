import java.util.*;
public class Rock {
    public static void main(String[] args) {
        Scanner s = new Scanner(System.in);
        Random r = new Random();
        String[] a = {"rock", "paper", "scissors"};
        do {
            System.out.println("Pick rock, paper, or scissors");
            String u = s.next();
            int c = r.nextInt(2);
            System.out.println("Computer picks " + a[c]);
            if (u.equals(a[c])) System.out.println("Tie!");
            else if (u.equals(a[(c + 2) % 3])) System.out.println("You lose!");
            else System.out.println("You win!");
            System.out.println("Play again? (yes/no)");
        } while (s.next().equals("yes"));
    }
}
