import java.util.*;

public class GarageReport {
    static class Car {
        double hours;
        Car(double h) { hours = h; }
        int billed() { return (int) Math.ceil(hours); }
        double charge() { return Math.min(10, 2 + Math.max(0, billed() - 3) * 0.5); }
    }

    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        ArrayList<Car> cars = new ArrayList<>();
        while (cars.size() < 3) {
            System.out.println("Time parked for vehicle " + (cars.size() + 1) + " of 3 (0-24):");
            cars.add(new Car(sc.nextDouble()));
        }
        double h = 0, m = 0;
        int n = 0;
        System.out.println("VEHICLE  HOURS  BILLED  AMOUNT");
        for (Car c : cars) {
            System.out.printf("%-7d %6.1f %7d %7.2f%n", ++n, c.hours, c.billed(), c.charge());
            h += c.hours;
            m += c.charge();
        }
        System.out.printf("TOTALS  %6.1f %15.2f%n", h, m);
    }
}
