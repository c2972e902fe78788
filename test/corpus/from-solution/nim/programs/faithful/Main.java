import java.util.*;

public class Main {
    public static void main(String[] args) {
        Scanner keyboard = new Scanner(System.in);
        Random rand = new Random();
        System.out.println("Welcome to Nim!");
        int sticks = rand.nextInt(7) + 12;
        while (true) {
            System.out.println("Sticks in the pile: " + sticks);
            System.out.print("How many do you take (1-3)? ");
            int num = keyboard.nextInt();
            while (num < 1 || num > 3 || num > sticks) {
                System.out.println("Invalid move.");
                System.out.print("How many do you take (1-3)? ");
                num = keyboard.nextInt();
            }
            System.out.println("You take " + num + ".");
            sticks = sticks - num;
            if (sticks <= 0) {
                System.out.println("Computer wins!");
                break;
            }
            // computer goes now
            System.out.println("Sticks in the pile: " + sticks);
            int most = 3;
            if (sticks < 3) most = sticks;
            int comp = rand.nextInt(most) + 1;
            System.out.println("Computer takes " + comp + ".");
            sticks = sticks - comp;
            if (sticks <= 0) {
                System.out.println("You win!");
                break;
            }
        }
    }
}
