import java.util.Scanner;

public class Coupon {
    public static void main(String[] args) {
        String[] suits = {"Spades", "Hearts", "Diamonds", "Clubs"};
        String[] ranks = {"Ace", "2", "3", "4", "5", "6", "7", "8", "9", "10", "Jack", "Queen", "King"};
        Scanner input = new Scanner(System.in);
        System.out.print("Enter the number of trials: ");
        int n = input.nextInt();
        while (n < 1 || n > 5) {
            System.out.println("Invalid input, must be 1 to 5");
            System.out.print("Enter the number of trials: ");
            n = input.nextInt();
        }
        int sum = 0;
        for (int i = 1; i <= n; i++) {
            System.out.println("--- Trial " + i + " ---");
            boolean[] found = new boolean[4];
            int picks = 0;
            while (!(found[0] && found[1] && found[2] && found[3])) {
                int index = (int) (Math.random() * 52);
                picks++;
                if (!found[index / 13]) {
                    found[index / 13] = true;
                    System.out.println(ranks[index % 13] + " of " + suits[index / 13]);
                }
            }
            System.out.println("It took " + picks + " picks");
            sum += picks;
        }
        System.out.printf("The average is %.2f%n", (double) sum / n);
    }
}
