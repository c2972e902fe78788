import java.util.Scanner;

public class TimeConverter {
    public static void main(String[] args) {
        Scanner reader = new Scanner(System.in);
        while (true) {
            System.out.println("Give the hour:");
            int hour = Integer.parseInt(reader.nextLine());
            System.out.println("Give the minutes:");
            int min = Integer.parseInt(reader.nextLine());
            if (hour < 0 || hour > 23) {
                System.out.println("The hour must be between 0 and 23!");
            } else if (min < 0 || min > 59) {
                System.out.println("The minutes must be between 0 and 59!");
            } else {
                String end = "AM";
                if (hour >= 12) { end = "PM"; hour -= 12; }
                if (hour == 0) hour = 12;
                System.out.println("It is " + hour + ":" + (min < 10 ? "0" : "") + min + " " + end + ".");
            }
            System.out.println("Continue? y/n");
            if (reader.nextLine().equals("n")) break;
        }
    }
}
