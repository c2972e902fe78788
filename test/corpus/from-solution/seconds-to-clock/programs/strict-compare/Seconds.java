import java.util.Scanner;

public class Seconds {
    public static void main(String[] args) {
        Scanner s = new Scanner(System.in);
        System.out.println("How many seconds?");
        int sec = s.nextInt();
        int days = 0, hrs = 0, min = 0;
        if (sec > 86400) {
            days = sec / 86400;
            sec = sec % 86400;
        }
        if (sec > 3600) {
            hrs = sec / 3600;
            sec = sec % 3600;
        }
        if (sec > 60) {
            min = sec / 60;
            sec = sec % 60;
        }
        System.out.println("Days - " + days);
        System.out.println("Hours - " + hrs);
        System.out.println("Minutes - " + min);
        System.out.println("Seconds - " + sec);
    }
}
