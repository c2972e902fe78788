import java.util.Scanner;

public class Quiz {
    public static void main(String[] args) {
        Scanner input = new Scanner(System.in);
        int points = 0;
        int count = 0;

        System.out.println("Do you want to add (1) or subtract (2)?");
        int type = input.nextInt();
        while (!(type == 1 || type == 2)) {
            System.out.println("Thats not an option. Do you want to add (1) or subtract (2)?");
            type = input.nextInt();
        }
        System.out.println("How many questions do you want? (max 5)");
        int total = input.nextInt();
        while (total > 5 || total <= 0) {
            System.out.println("Thats not allowed. How many questions do you want? (max 5)");
            total = input.nextInt();
        }

        while (count < total) {
            count++;
            // 1. Generate two random single-digit integers
            int number1 = (int)(Math.random() * 10);
            int number2 = (int)(Math.random() * 10);
            String q = number1 + " + " + number2;
            int correct = number1 + number2;
            if (type == 2) {
                q = Math.max(number1, number2) + " - " + Math.min(number1, number2);
                correct = Math.abs(number1 - number2);
            }
            System.out.println("\nQuestion " + count + ": " + q + " = ?");
            if (input.nextInt() == correct) {
                points = points + 2;
                System.out.println("You are correct! +2");
            } else {
                System.out.println("Your answer is wrong. Enter another answer:");
                if (input.nextInt() == correct) {
                    points = points + 1;
                    System.out.println("You are correct! +1");
                } else
                    System.out.println("Your answer is wrong. " + q + " should be " + correct);
            }
            System.out.println("Points so far: " + points);
        }
        System.out.println("\nFinal score is " + points + " of " + (total * 2) + " (" + (points * 100 / (total * 2)) + "%)");
    }
}
