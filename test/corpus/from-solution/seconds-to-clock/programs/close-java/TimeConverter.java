import java.util.Scanner;

public class TimeConverter {
    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        System.out.println("Time Converter");
        System.out.print("Enter the number of seconds: ");
        int total = sc.nextInt();
        int days = total / 86400;
        int hours = (total / 3600) % 24;
        int minutes = (total / 60) % 60;
        int seconds = total % 60;
        System.out.println(total + " seconds is:");
        System.out.println("Days: " + days);
        System.out.println("Hours: " + hours);
        System.out.println("Minutes: " + minutes);
        System.out.println("Seconds: " + seconds);
    }
}
