import java.util.Scanner;

public class Clock {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        do {
            System.out.print("Enter the hour: ");
            int hour = in.nextInt();
            System.out.print("Enter the minute: ");
            int minute = in.nextInt();
            if (hour < 0 || hour > 23 || minute < 0 || minute > 59) {
                System.out.println("That is not a valid time.");
            } else {
                int shown = hour % 12 == 0 ? 12 : hour % 12;
                System.out.printf("The time is %d:%02d %s%n", shown, minute, hour < 12 ? "AM" : "PM");
            }
            System.out.print("Convert another (y/n)? ");
        } while (in.next().equals("y"));
    }
}
