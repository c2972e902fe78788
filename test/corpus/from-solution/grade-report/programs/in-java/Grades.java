import java.util.Scanner;

public class Grades {
    public static char letterFor(double avg) {
        if (avg >= 90) return 'A';
        else if (avg >= 80) return 'B';
        else if (avg >= 70) return 'C';
        else if (avg >= 60) return 'D';
        return 'F';
    }

    public static void main(String[] args) {
        Scanner input = new Scanner(System.in);
        System.out.print("Enter the number of students (1-5): ");
        int count = input.nextInt();
        while (count < 1 || count > 5) {
            System.out.println("The number must be from 1 to 5.");
            System.out.print("Enter the number of students (1-5): ");
            count = input.nextInt();
        }
        String[] names = new String[count];
        int[][] marks = new int[count][3];
        for (int i = 0; i < count; i++) {
            System.out.print("Student " + (i + 1) + " name: ");
            names[i] = input.next();
            int j = 0;
            while (j < 3) {
                System.out.print("Enter mark " + (j + 1) + ": ");
                int value = input.nextInt();
                if (value >= 0 && value <= 100) {
                    marks[i][j] = value;
                    j++;
                } else {
                    System.out.println("Invalid mark, must be from 0 to 100.");
                }
            }
        }

        System.out.println();
        System.out.println("NAME          M1    M2    M3   AVERAGE  GRADE");
        int grand = 0, top = 0, topSum = -1, passing = 0;
        for (int i = 0; i < count; i++) {
            int sum = marks[i][0] + marks[i][1] + marks[i][2];
            double avg = sum / 3.0;
            System.out.printf("%-10s%6d%6d%6d%10.2f  %c%n", names[i], marks[i][0], marks[i][1], marks[i][2], avg, letterFor(avg));
            grand += sum;
            if (sum > topSum) {
                topSum = sum;
                top = i;
            }
            if (letterFor(avg) != 'F') passing++;
        }
        System.out.printf("The class average is %.2f%n", grand / (3.0 * count));
        System.out.println("Best student: " + names[top]);
        System.out.println("Students who passed: " + passing);
    }
}
