import java.util.*;

public class RPS {
    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        Random rand = new Random();
        int w = 0, l = 0, t = 0;
        System.out.println("Lets play Rock Paper Scissors!");
        System.out.print("Enter number of rounds: ");
        int n = sc.nextInt();
        for (int i = 1; i <= n; i++) {
            int num = rand.nextInt(3) + 1;
            String cpu = num == 1 ? "rock" : num == 2 ? "paper" : "scissors";
            System.out.println("\nRound " + i);
            System.out.print("Enter rock, paper or scissors: ");
            String me = sc.next().toLowerCase();
            System.out.println("Computer chose: " + cpu);
            if (me.equals(cpu)) {
                System.out.println("Draw!");
                t++;
            } else if (me.equals("rock") && cpu.equals("scissors") || me.equals("paper") && cpu.equals("rock") || me.equals("scissors") && cpu.equals("paper")) {
                System.out.println("Player wins!");
                w++;
            } else {
                System.out.println("Computer wins!");
                l++;
            }
        }
        System.out.println("\nYou won " + w + " times, lost " + l + " times and tied " + t + " times.");
    }
}
