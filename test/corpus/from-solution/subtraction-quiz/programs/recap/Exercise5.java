import java.util.Scanner;

public class Exercise5 {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        java.util.Random gen = new java.util.Random();
        String output = "";
        int correctCount = 0, count = 0;
        do {
            int number1 = gen.nextInt(10);
            int number2 = gen.nextInt(10);
            if (number1 < number2) {
                int temp = number1;
                number1 = number2;
                number2 = temp;
            }
            System.out.println("What is " + number1 + " - " + number2 + "?");
            int answer = in.nextInt();
            if (number1 - number2 == answer) {
                System.out.println("You are correct");
                correctCount++;
            } else
                System.out.println("Wrong answer. " + number1 + " - " + number2 + " is " + (number1 - number2));
            output += "\n" + number1 + "-" + number2 + "=" + answer + (number1 - number2 == answer ? " correct" : " wrong");
            count++;
        } while (count < 5);
        System.out.println("Correct count is " + correctCount);
        System.out.println("Your score is " + correctCount / 5.0 * 100 + "%");
        System.out.println("Review:" + output);
    }
}
