import java.util.Scanner;

public class Quiz {
    public static void main(String[] args) {
        String[] codes = {"0000", "0001", "0010", "0011", "0100", "0101", "0110", "0111",
                          "1000", "1001", "1010", "1011", "1100", "1101", "1110", "1111"};
        Scanner input = new Scanner(System.in);
        int count = 0, points = 0;
        while (count < 5) {
            int k = (int) (Math.random() * 16);
            System.out.print("Binary: " + codes[k] + "\nDecimal: ");
            int guess = input.nextInt();
            if (guess == k) {
                System.out.println("You are correct");
                points++;
            } else {
                System.out.println("Your answer is wrong");
                System.out.println("It should be " + k);
            }
            count++;
        }
        System.out.printf("Correct count is %d%nPercentage is %.2f%%%n", points, points / 5.0 * 100);
        System.out.println(points >= 3 ? "You have passed" : "More practice is needed");
    }
}
