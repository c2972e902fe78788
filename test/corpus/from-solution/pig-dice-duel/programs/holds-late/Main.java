import java.util.Random;
import java.util.Scanner;

public class Main {
    static Scanner input = new Scanner(System.in);
    static Random rand = new Random();

    static int userTurn() {
        int sum = 0;
        String choice = "r";
        while (choice.equals("r")) {
            int die = rand.nextInt(6) + 1;
            System.out.println("You rolled: " + die);
            if (die == 1) {
                System.out.println("Turn over, no points.");
                return 0;
            }
            sum += die;
            System.out.println("Turn total: " + sum);
            System.out.print("Roll or hold? ");
            choice = input.next();
        }
        return sum;
    }

    static int cpuTurn() {
        int sum = 0;
        while (sum <= 15) {
            int die = rand.nextInt(6) + 1;
            System.out.println("Computer rolled: " + die);
            if (die == 1) {
                System.out.println("Turn over, no points.");
                return 0;
            }
            sum += die;
            System.out.println("Turn total: " + sum);
        }
        System.out.println("The computer holds.");
        return sum;
    }

    public static void main(String[] args) {
        System.out.print("Choose a target score: ");
        int target = input.nextInt();
        int user = 0, cpu = 0;
        for (int t = 0; user < target && cpu < target; t++) {
            if (t % 2 == 0) user += userTurn();
            else cpu += cpuTurn();
            System.out.println("Your score: " + user + " | Computer score: " + cpu);
        }
        if (user >= target) System.out.println("You win the game!");
        else System.out.println("Computer wins the game!");
    }
}
