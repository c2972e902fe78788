import java.util.Scanner;

public class SpeedCamera {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        System.out.print("Speed limit: ");
        int limit = in.nextInt();
        int cars = 0, speeding = 0, sum = 0, fines = 0, slowest = Integer.MAX_VALUE, fastest = 0;
        while (true) {
            System.out.print("Speed (0 to stop): ");
            int speed = in.nextInt();
            if (speed == 0) break;
            if (speed < 0) { System.out.println("Ignored."); continue; }
            cars++;
            sum += speed;
            slowest = Math.min(slowest, speed);
            fastest = Math.max(fastest, speed);
            int over = speed - limit;
            if (over <= 0) { System.out.println("OK"); continue; }
            int fine = over <= 10 ? 40 : over <= 20 ? 90 : 200;
            speeding++;
            fines += fine;
            System.out.println("Fine: $" + fine);
        }
        if (cars == 0) { System.out.println("No cars recorded."); return; }
        System.out.printf("Cars: %d%nSpeeding: %d%nSlowest: %d%nFastest: %d%n", cars, speeding, slowest, fastest);
        System.out.printf("Average: %.1f%nTotal fines: $%d%n", (double) sum / cars, fines);
    }
}
