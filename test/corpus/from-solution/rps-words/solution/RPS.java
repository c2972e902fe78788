import java.util.*;
public class RPS {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        Random r = new Random();
        List<String> names = List.of("rock", "paper", "scissors");
        do {
            System.out.print("Enter rock, paper or scissors: ");
            int p = names.indexOf(in.next()), c = r.nextInt(3);
            System.out.println("Computer chose " + names.get(c));
            System.out.println(p == c ? "It's a tie." : p == (c + 1) % 3 ? "You win!" : "You lose.");
            System.out.print("Play again? (yes/no): ");
        } while (in.next().equals("yes"));
        System.out.println("Thanks for playing.");
    }
}
