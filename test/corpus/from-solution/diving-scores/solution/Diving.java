import java.util.Arrays;
import java.util.Scanner;

public class Diving {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        System.out.print("How many dives? ");
        int n = in.nextInt(), best = 0;
        int[][] marks = new int[n][5];
        double[] score = new double[n];
        double total = 0;
        for (int i = 0; i < n; i++) {
            System.out.print("Difficulty: ");
            double d = in.nextDouble();
            System.out.print("Five marks: ");
            for (int j = 0; j < 5; j++) marks[i][j] = in.nextInt();
            Arrays.sort(marks[i]);
            score[i] = d * (marks[i][1] + marks[i][2] + marks[i][3]);
            total += score[i];
            if (score[i] > score[best] + 1e-9) best = i;
        }
        System.out.println("Diving report");
        for (int i = 0; i < n; i++)
            System.out.printf("Dive %d: dropped %d and %d, score %.2f%n", i + 1, marks[i][0], marks[i][4], score[i]);
        System.out.printf("Total: %.2f%nAverage: %.2f%nBest dive: %d%n", total, total / n, best + 1);
    }
}
