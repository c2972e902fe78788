import java.util.Scanner;

public class Fingers {
    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        String again;
        System.out.println("Let's play Odds and Evens!");
        do {
            System.out.print("How many rounds? ");
            int n = sc.nextInt(), wins = 0, losses = 0;
            while (wins + losses < n) {
                System.out.print("odd or even? ");
                String call = sc.next();
                System.out.print("How many fingers do you put out? ");
                int f = sc.nextInt();
                while (f < 0 || f > 5) {
                    System.out.println("Invalid, must be 0 to 5.");
                    System.out.print("How many fingers do you put out? ");
                    f = sc.nextInt();
                }
                int c = (int) (Math.random() * 6);
                String kind = (f + c) % 2 == 0 ? "even" : "odd";
                System.out.println("The computer plays " + c + " fingers.");
                System.out.println("Total " + (f + c) + " is " + kind);
                if (call.equals(kind)) { wins++; System.out.println("You win the round"); }
                else { losses++; System.out.println("Computer wins the round"); }
                System.out.println("You " + wins + " Computer " + losses);
            }
            if (wins > losses) System.out.println("You win the match!");
            else System.out.println("Computer wins the match!");
            System.out.print("Play again? ");
            again = sc.next();
        } while (again.equals("y"));
    }
}
