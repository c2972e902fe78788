import java.util.*;
public class Eighteen {
    static final Random RANDOM = new Random();
    static int die() { return RANDOM.nextInt(6) + 1; }
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int total = 0;
        do {
            int a = die(), b = die();
            total += a + b;
            System.out.println("You rolled " + a + " and " + b + ". Your total is " + total + ".");
            if (total > 18) { System.out.println("You went over 18. You lose."); return; }
            System.out.print("Roll again (y/n)? ");
        } while (in.next().equals("y"));
        int computer = die() + die() + die();
        System.out.println("The computer's total is " + computer + ".");
        System.out.println(total > computer ? "You win!" : total < computer ? "The computer wins." : "It is a tie.");
    }
}
