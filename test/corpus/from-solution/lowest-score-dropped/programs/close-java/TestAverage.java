import java.util.Scanner;

public class TestAverage {
    public static void main(String[] args) {
        Scanner input = new Scanner(System.in);
        int total = 0, lowest = Integer.MAX_VALUE, count = 1;
        System.out.println("Test Average Calculator");
        while (count <= 5) {
            System.out.print("Enter score " + count + ": ");
            int score = input.nextInt();
            if (score < 0 || score > 100) {
                System.out.println("Invalid score. Must be from 0 to 100.");
            } else {
                total += score;
                lowest = Math.min(lowest, score);
                count++;
            }
        }
        double average = (total - lowest) / 4.0;
        String grade = "F";
        if (average >= 60) grade = "D";
        if (average >= 70) grade = "C";
        if (average >= 80) grade = "B";
        if (average >= 90) grade = "A";
        System.out.println("Lowest score dropped: " + lowest);
        System.out.printf("Average: %.2f%n", average);
        System.out.println("Letter Grade: " + grade);
    }
}
