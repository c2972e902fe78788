import java.util.Scanner;

public class Scores {
    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        int sum = 0, low = 100;
        for (int i = 1; i <= 5; i++) {
            System.out.print("Test score " + i + "? ");
            int n = sc.nextInt();
            while (n < 0 && n > 100) {
                System.out.print("Invalid! Test score " + i + "? ");
                n = sc.nextInt();
            }
            sum = sum + n;
            if (n < low) low = n;
        }
        double avg = (sum - low) / 5.0;
        System.out.println("Dropping the lowest score, " + low);
        System.out.printf("Average is %.2f\n", avg);
        if (avg > 90) System.out.println("Grade is A");
        else if (avg > 80) System.out.println("Grade is B");
        else if (avg > 70) System.out.println("Grade is C");
        else if (avg > 60) System.out.println("Grade is D");
        else System.out.println("Grade is F");
    }
}
