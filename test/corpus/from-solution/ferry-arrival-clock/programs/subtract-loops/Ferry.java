import java.util.Scanner;

public class Ferry {
    public static void main(String[] args) {
        Scanner input = new Scanner(System.in);
        System.out.println("Enter the departure hour and minute:");
        int hour = input.nextInt();
        int min = input.nextInt();
        while (hour > 23 || hour < 0 || min > 59 || min < 0) {
            System.out.println("Invalid! Enter the departure hour and minute:");
            hour = input.nextInt();
            min = input.nextInt();
        }
        System.out.println("Enter the trip minutes:");
        int trip = input.nextInt();
        int days = 0;
        min = min + trip;
        while (min >= 60) { min -= 60; hour++; }
        while (hour >= 24) { hour -= 24; days++; }

        String m = "" + min;
        if (min < 10) m = "0" + min;
        String h = "" + hour;
        if (hour < 10) h = "0" + hour;

        System.out.println("Trip: " + trip/60 + " hours " + trip%60 + " minutes");
        System.out.println("24 hour time: " + h + ":" + m);
        String ampm = "AM";
        if (hour >= 12) { ampm = "PM"; hour = hour - 12; }
        if (hour == 0) hour = 12;
        System.out.println("12 hour time: " + hour + ":" + m + " " + ampm);
        if (days == 0) System.out.println("Same day");
        else System.out.println("Days later: " + days);
    }
}
